#include "views/club/organiser_dialog.h"

#include "controllers/clubs/joined_club.h"
#include "model/base/text.h"
#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

namespace tf {

namespace {

template <class Handler>
QPushButton *addTool(QBoxLayout &row, const QString &text, Handler handler)
{
    auto *button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, handler);
    row.addWidget(button);
    return button;
}

} // namespace

OrganiserDialog::OrganiserDialog(JoinedClub &joined, QWidget *parent)
    : QDialog(parent), m_club(joined), m_message(plainLabel())
{
    setWindowTitle(tr("Organise %1").arg(joined.name()));
    setAttribute(Qt::WA_DeleteOnClose);
    m_message->setObjectName("organiserMessage");
    m_message->setWordWrap(true);
    m_message->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(Theme::margins);
    layout->setSpacing(Theme::space);
    layout->addWidget(headingLabel(tr("Invites"), 1.1));
    layout->addLayout(createInvites());
    layout->addLayout(createSection(tr("Members"), "organisedMembers", joined.lobby().members,
                                    {{tr("Re&name…"), &OrganiserDialog::renameMember},
                                     {tr("New Personal &Link…"), &OrganiserDialog::renewLink},
                                     {tr("Re&move…"), &OrganiserDialog::removeMember}}),
                      3);
    layout->addLayout(createSection(tr("Games in play"), "organisedGames", joined.lobby().tables,
                                    {{tr("Call O&ff…"), &OrganiserDialog::callOff}}),
                      2);
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_message, 1);
    foot->addWidget(buttons);
    layout->addLayout(foot);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&joined.lobby(), &ClubLobby::refused, this,
            [this](const QString &reason) { tell(reason, true); });
    connect(&joined.lobby(), &ClubLobby::linkCame, this, [this](const club::PersonalLink &link) {
        copy(link.link,
             tr("Copied. Whoever has this link is %1, so send it to them alone.").arg(link.name));
    });
    resizeWithinScreen(*this, QSize(42, 33) * fontMetrics().height());
}

QLayout *OrganiserDialog::createInvites()
{
    auto *row = new QHBoxLayout;
    addTool(*row, tr("Copy &Invite"), [this] {
        copy(m_club.lobby().invites().invite,
             tr("Copied. Whoever has this invite can become a member."));
    });
    addTool(*row, tr("Copy &Organiser's Link"), [this] {
        copy(m_club.lobby().invites().organiser,
             tr("Copied. Whoever has this link can do all that you can here."));
    });
    addTool(*row, tr("&Replace Both…"), [this] {
        askIfSure(tr("Replace the Invites?"),
                  tr("The old invite and the old organiser's link will stop working. Members stay "
                     "members. Replace them?"),
                  club::ReplaceInvite{});
    });
    row->addStretch();
    return row;
}

QLayout *OrganiserDialog::createSection(const QString &title, const QString &name,
                                        EntryModel &model, const QList<Tool> &tools)
{
    QTableView *table = plainTable(model, title);
    table->setObjectName(name);
    table->horizontalHeader()->hide();
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    const QItemSelectionModel *selection = table->selectionModel();

    auto *buttons = new QVBoxLayout;
    for (const Tool &tool : tools) {
        QPushButton *button = addTool(*buttons, tool.first, [this, selection, act = tool.second] {
            (this->*act)(valueAt<Entry>(selection->selectedRows().first()));
        });
        const auto follow = [=] {
            button->setEnabled(selection->hasSelection());
            button->setToolTip(selection->hasSelection() ? QString()
                                                         : tr("Choose one in the list first."));
        };
        connect(selection, &QItemSelectionModel::selectionChanged, button, follow);
        follow();
        button->setMinimumWidth(fontMetrics().height() * 10);
    }
    buttons->addStretch();

    auto *grid = new QGridLayout;
    grid->addWidget(headingLabel(title, 1.1), 0, 0);
    grid->addWidget(table, 1, 0);
    grid->addLayout(buttons, 1, 1);
    grid->setColumnStretch(0, 1);
    return grid;
}

void OrganiserDialog::copy(const QString &link, const QString &advice)
{
    QGuiApplication::clipboard()->setText(link);
    tell(advice, false);
}

void OrganiserDialog::renameMember(const Entry &member)
{
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename %1").arg(member.title));
    dialog->setLabelText(tr("New name"));
    dialog->setTextValue(member.title);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, name = member.title](const QString &typed) {
                m_club.ask(club::RenameMember{name, typed});
            });
    dialog->open();
}

void OrganiserDialog::renewLink(const Entry &member)
{
    askIfSure(tr("Make a New Link?"),
              tr("%1 will be shut out on every machine until they use the new link. Make it?")
                  .arg(member.title),
              club::RenewSecret{member.title});
}

void OrganiserDialog::removeMember(const Entry &member)
{
    askIfSure(tr("Remove This Member?"), tr("Remove %1 from the club for good?").arg(member.title),
              club::RemoveMember{member.title});
}

void OrganiserDialog::callOff(const Entry &game)
{
    askIfSure(tr("Call This Game Off?"),
              tr("%1 will end with no result. Call it off?").arg(game.title),
              club::EndTable{game.id});
}

void OrganiserDialog::askIfSure(const QString &title, const QString &question,
                                const club::Request &request)
{
    m_message->clear();
    if (confirms(*this, title, question))
        m_club.ask(request);
}

void OrganiserDialog::tell(const QString &text, bool isProblem)
{
    m_message->setText(capitalized(text));
    setStyleProperty(*m_message, "role", isProblem ? "problem" : "");
    announce(*m_message, m_message->text());
}

} // namespace tf
