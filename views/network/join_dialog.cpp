#include "views/network/join_dialog.h"

#include "controllers/clubs/clubs.h"
#include "controllers/network/wire/tls.h"
#include "controllers/settings/quick_play.h"
#include "model/base/text.h"
#include "views/network/nearby_panel.h"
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
#include <QVBoxLayout>

namespace tf {

JoinDialog::JoinDialog(const QString &text, const Catalog &catalog,
                       const WindowControllers &controllers, QWidget *parent)
    : QDialog(parent), m_launcher(controllers.launcher), m_clubs(controllers.clubs),
      m_invite(new QLineEdit(text)), m_name(new QLineEdit(ownName())),
      m_nearby(text.isEmpty() ? new NearbyPanel(catalog, m_launcher.listening()) : nullptr),
      m_message(plainLabel()), m_code(headingLabel({}, 2))
{
    setWindowTitle(tr("Join a Game or a Club"));
    m_message->setObjectName("joinMessage");
    m_message->setWordWrap(true);
    m_message->setAlignment(Qt::AlignTop);
    m_message->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_code->setObjectName("ownCode");
    auto *news = new QHBoxLayout;
    news->addWidget(m_message, 1);
    news->addWidget(m_code, 0, Qt::AlignTop);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_join = buttons->addButton(tr("Join"), QDialogButtonBox::AcceptRole);
    m_join->setDefault(true);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(Theme::margins);
    layout->setSpacing(Theme::space);
    layout->addLayout(createFields(text));
    if (m_nearby) {
        layout->addWidget(m_nearby, 1);
        connect(m_nearby, &NearbyPanel::choiceChanged, this, &JoinDialog::checkChoice);
        connect(m_nearby, &NearbyPanel::activated, m_join, &QPushButton::click);
        connect(m_invite, &QLineEdit::textChanged, m_nearby, &NearbyPanel::clearChoice);
    }
    layout->addLayout(news);
    layout->addWidget(buttons);

    connect(m_invite, &QLineEdit::textChanged, this, &JoinDialog::checkChoice);
    connect(buttons, &QDialogButtonBox::accepted, this, &JoinDialog::begin);
    connect(buttons, &QDialogButtonBox::rejected, this, &JoinDialog::reject);
    connectControllers(controllers.client);
    setStep(Step::Choosing);
    checkChoice();
    if (m_join->isEnabled() && m_name->text().isEmpty())
        m_name->setFocus();
    resizeWithinScreen(*this, {fontMetrics().height() * 34, minimumSizeHint().height()});
}

void JoinDialog::reject()
{
    if (m_step == Step::Entering)
        m_clubs.stopEntering();
    if (m_step == Step::Joining)
        m_launcher.close();
    m_knocker.reset();
    QDialog::reject();
}

QLayout *JoinDialog::createFields(const QString &text)
{
    m_invite->setObjectName("invite");
    m_invite->setPlaceholderText("threefronts://…");
    if (const auto copied =
            Invite::parse(text.isEmpty() ? QGuiApplication::clipboard()->text() : text))
        m_invite->setText(copied->text());
    m_invite->setCursorPosition(0);
    m_name->setObjectName("guestName");
    m_name->setMaxLength(longestTypedName);
    m_name->setPlaceholderText(tr("What the others will call you"));

    auto *form = new QFormLayout;
    form->addRow(tr("&Invite"), m_invite);
    form->addRow(tr("Your &name"), m_name);
    return form;
}

void JoinDialog::connectControllers(const Client &client)
{
    connect(&client, &Client::opened, this, [this] {
        if (m_step == Step::Joining)
            accept();
    });
    connect(&m_clubs, &Clubs::entered, this, &QDialog::accept);
    connect(&m_clubs, &Clubs::notAClub, this, &JoinDialog::joinGame);
    connect(&m_clubs, &Clubs::enterFailed, this, &JoinDialog::fail);
    connect(&m_launcher, &Launcher::joinFailed, this, &JoinDialog::fail);
}

std::optional<Sighting> JoinDialog::chosenNearby() const
{
    return m_nearby ? m_nearby->chosen() : std::nullopt;
}

void JoinDialog::checkChoice()
{
    if (m_step != Step::Choosing)
        return;
    const auto sighting = chosenNearby();
    const auto invite = Invite::parse(m_invite->text());
    const bool mustKnock = sighting && !m_clubs.find(sighting->key);
    m_join->setEnabled(sighting || invite);
    m_join->setText(mustKnock ? tr("Ask to Join") : tr("Join"));
    if (sighting)
        tell(mustKnock ? tr("You will be let in once your host has seen that both screens show the "
                            "same code.")
                       : tr("You are a member there already."),
             false);
    else if (invite)
        tell(tr("This invite leads to %1. Nothing is sent there until you join.")
                 .arg(invite->host.text()),
             false);
    else if (m_invite->text().trimmed().isEmpty())
        tell(tr("Paste the invite to a game or a club, or choose one on your network."), false);
    else
        tell(capitalized(invite.error().message) + u'.', true);
}

void JoinDialog::begin()
{
    setOwnName(m_name->text());
    const auto sighting = chosenNearby();
    if (!sighting)
        enter(*Invite::parse(m_invite->text()));
    else if (m_clubs.find(sighting->key))
        enter({sighting->host, sighting->key, {}});
    else
        knock(*sighting);
}

void JoinDialog::knock(const Sighting &sighting)
{
    if (sighting.isClub() && m_name->text().trimmed().isEmpty()) {
        tell(tr("A club needs to know your name."), true);
        m_name->setFocus();
        return;
    }
    const Invite place{sighting.host, sighting.key, {}};
    m_knocker = std::make_unique<Knocker>(dialTls(place), place, m_name->text());
    connect(m_knocker.get(), &Knocker::codeAgreed, this, [this](const QString &code) {
        tell(tr("Waiting to be let in. Show your host this code: theirs must be the same."), false);
        m_code->setText(code);
        m_code->show();
        announce(*m_code, m_message->text() + u' ' + code);
    });
    connect(m_knocker.get(), &Knocker::failed, this, &JoinDialog::fail);
    connect(m_knocker.get(), &Knocker::admitted, this, [this](const Invite &invite) {
        m_invite->setText(invite.text()); // If the name is taken, there is no need to ask again.
        enter(invite);
    });
    setStep(Step::Knocking);
    tell(tr("Connecting to %1…").arg(place.host.text()), false);
}

void JoinDialog::enter(const Invite &invite)
{
    setStep(Step::Entering);
    tell(tr("Connecting to %1…").arg(invite.host.text()), false);
    m_clubs.enter(invite, m_name->text());
}

void JoinDialog::joinGame(const Invite &invite)
{
    setStep(m_launcher.join(invite, m_name->text()) ? Step::Joining : Step::Choosing);
    checkChoice();
}

void JoinDialog::fail(const QString &cause)
{
    setStep(Step::Choosing);
    checkChoice();
    tell(capitalized(cause) + u'.', true);
}

void JoinDialog::tell(const QString &text, bool isProblem)
{
    m_message->setText(text);
    setStyleProperty(*m_message, "role", isProblem ? "problem" : "muted");
    if (isProblem)
        announce(*m_message, text);
}

void JoinDialog::setStep(Step step)
{
    m_step = step;
    m_invite->setReadOnly(step != Step::Choosing);
    m_join->setEnabled(step == Step::Choosing);
    m_code->hide();
}

} // namespace tf
