#include "views/network/join_dialog.h"

#include "controllers/client/client.h"
#include "controllers/network/wire/invite.h"
#include "controllers/session/launcher.h"
#include "controllers/settings/quick_play.h"
#include "model/base/text.h"
#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace tf {

JoinDialog::JoinDialog(const QString &text, Launcher &launcher, const Client &client,
                       QWidget *parent)
    : QDialog(parent), m_launcher(launcher), m_invite(new QLineEdit(text)),
      m_name(new QLineEdit(ownName())), m_message(plainLabel())
{
    setWindowTitle(tr("Join a Game"));
    m_invite->setObjectName("invite");
    m_invite->setPlaceholderText("threefronts://…");
    if (const auto copied =
            Invite::parse(text.isEmpty() ? QGuiApplication::clipboard()->text() : text))
        m_invite->setText(copied->text());
    m_invite->setCursorPosition(0);
    m_name->setObjectName("guestName");
    m_name->setMaxLength(longestTypedName);
    m_name->setPlaceholderText(tr("Optional"));
    m_message->setObjectName("joinMessage");
    m_message->setWordWrap(true);
    m_message->setAlignment(Qt::AlignTop);
    m_message->setMinimumHeight(3 * fontMetrics().lineSpacing());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_join = buttons->addButton(tr("Join"), QDialogButtonBox::AcceptRole);
    m_join->setDefault(true);

    auto *form = new QFormLayout(this);
    form->setContentsMargins(Theme::margins);
    form->setSpacing(Theme::space);
    form->addRow(tr("&Invite"), m_invite);
    form->addRow(tr("Your &name"), m_name);
    form->addRow(m_message);
    form->addRow(buttons);

    connect(m_invite, &QLineEdit::textChanged, this, &JoinDialog::checkInvite);
    connect(buttons, &QDialogButtonBox::accepted, this, &JoinDialog::join);
    connect(buttons, &QDialogButtonBox::rejected, this, &JoinDialog::reject);
    connect(&client, &Client::opened, this, [this] {
        if (m_isJoining)
            accept();
    });
    connect(&launcher, &Launcher::joinFailed, this, [this](const QString &cause) {
        if (m_isJoining) {
            setJoining(false);
            tell(capitalized(cause) + u'.', true);
        }
    });
    checkInvite();
    resizeWithinScreen(*this, {fontMetrics().height() * 34, sizeHint().height()});
}

void JoinDialog::reject()
{
    if (m_isJoining)
        m_launcher.close();
    QDialog::reject();
}

void JoinDialog::checkInvite()
{
    const auto invite = Invite::parse(m_invite->text());
    m_join->setEnabled(bool(invite));
    if (invite)
        tell(tr("This invite leads to %1. Nothing is sent there until you join.")
                 .arg(invite->host.text()),
             false);
    else if (m_invite->text().trimmed().isEmpty())
        tell(tr("Paste the invite that your friend has sent you."), false);
    else
        tell(capitalized(invite.error().message) + u'.', true);
}

void JoinDialog::join()
{
    const Invite invite = *Invite::parse(m_invite->text());
    setOwnName(m_name->text());
    if (!m_launcher.join(invite, m_name->text()))
        return;
    setJoining(true);
    tell(tr("Connecting to %1…").arg(invite.host.text()), false);
}

void JoinDialog::tell(const QString &text, bool isProblem)
{
    m_message->setText(text);
    setStyleProperty(*m_message, "role", isProblem ? "problem" : "muted");
    if (isProblem)
        announce(*m_message, text);
}

void JoinDialog::setJoining(bool isJoining)
{
    m_isJoining = isJoining;
    m_invite->setReadOnly(isJoining);
    m_join->setEnabled(!isJoining);
}

} // namespace tf
