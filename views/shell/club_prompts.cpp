#include "views/shell/club_prompts.h"

#include "controllers/clubs/clubs.h"
#include "controllers/clubs/wording.h"
#include "views/club/club_header.h"
#include "views/club/club_page.h"
#include "views/club/offer_dialogs.h"
#include "views/club/run_dialog.h"
#include "views/shell/commands.h"
#include "views/shell/stage.h"
#include "views/start/start_page.h"
#include "views/style/widgets.h"
#include "views/widgets/notice.h"

#include <QAction>
#include <QApplication>
#include <QMenu>

namespace tf {

ClubPrompts::ClubPrompts(const Catalog &catalog, QList<GameUi> uis,
                         const WindowControllers &controllers, Commands &commands, Stage &stage)
    : m_catalog(catalog), m_uis(std::move(uis)), m_client(controllers.client),
      m_launcher(controllers.launcher), m_clubs(controllers.clubs), m_commands(commands),
      m_stage(stage)
{
    connect(&stage.startPage(), &StartPage::clubChosen, this,
            [this](const Entry &entry) { showLobby(*m_clubs.find(entry.clubKey)); });
    connect(&stage.startPage(), &StartPage::clubGameChosen, this, &ClubPrompts::openWaiting);

    connect(commands.runClub, &QAction::triggered, this, &ClubPrompts::run);
    connect(commands.clubLobby, &QAction::triggered, this, [this] { showLobby(*m_clubs.shown()); });
    connect(commands.nextGame, &QAction::triggered, this,
            [this] { openWaiting(*m_clubs.nextWaiting()); });
    connect(commands.clubs, &QMenu::aboutToShow, this, &ClubPrompts::listClubs);

    connect(&m_clubs, &Clubs::added, this, &ClubPrompts::listenTo);
    connect(&m_clubs, &Clubs::changed, this, &ClubPrompts::refreshCommands);
    connect(&m_clubs, &Clubs::warned, &stage.notice(), &Notice::warn);
    // Later, once the dialog that led there has closed.
    connect(&m_clubs, &Clubs::entered, this, [this](JoinedClub &joined) {
        QMetaObject::invokeMethod(
            &joined, [this, &joined] { showLobby(joined); }, Qt::QueuedConnection);
    });
    connect(&m_launcher, &Launcher::clubRematchWanted, this, &ClubPrompts::offerRematch);
    connect(&m_launcher, &Launcher::joinFailed, this, [this](const QString &cause) {
        if (!QApplication::activeModalWidget())
            m_stage.notice().warn(cause);
    });
    refreshCommands();
}

bool ClubPrompts::mayQuit()
{
    const JoinedClub *own = m_clubs.running();
    return !own || own->lobby().onlineCount() <= 1 || agreesToCloseClub();
}

void ClubPrompts::listenTo(JoinedClub &joined)
{
    Notice *notice = &m_stage.notice();
    connect(&joined.lobby(), &ClubLobby::refused, notice, &Notice::warn);
    connect(&joined.lobby(), &ClubLobby::noticed, notice, &Notice::tell);
    connect(&joined.lobby(), &ClubLobby::called, this, [this, &joined](const QString &news) {
        if (m_page && m_page->isVisible() && &m_page->joined() == &joined)
            emit called(news);
        else
            tell(tr("%1: %2").arg(joined.name(), news));
    });
    connect(
        &joined.games(), &ClubGames::began, this,
        [this, &joined](const club::Card &card) { welcomeGame(joined, card); },
        Qt::QueuedConnection);
    connect(&joined.games(), &ClubGames::turnsCame, this,
            [this, &joined](const QList<club::Card> &cards) { tellOfTurns(joined, cards); });
    connect(&joined.games(), &ClubGames::ended, this, [this, &joined](const club::Card &card) {
        if (joined.games().shownTable() != card.table)
            tell(endingText(card, m_catalog));
    });
}

void ClubPrompts::showLobby(JoinedClub &joined)
{
    if ((m_client.hasGame() || m_clubs.shown()) && !m_launcher.putAside())
        return;
    if (!m_page || &m_page->joined() != &joined)
        createPage(joined);
    m_stage.showInsteadOfGame(m_page);
}

void ClubPrompts::createPage(JoinedClub &joined)
{
    delete m_page;
    m_page = new ClubPage(m_catalog, m_uis, m_clubs, joined);
    connect(m_page, &ClubPage::gameChosen, this,
            [this, &joined](club::Id table) { openGame(joined, table); });
    const ClubHeader *header = &m_page->header();
    connect(header, &ClubHeader::homeRequested, this,
            [this] { m_stage.showInsteadOfGame(&m_stage.startPage()); });
    connect(header, &ClubHeader::noticed, &m_stage.notice(), &Notice::tell);
    connect(header, &ClubHeader::runRequested, this, &ClubPrompts::run);
    connect(header, &ClubHeader::stopRequested, this, [this] {
        if (agreesToCloseClub())
            m_clubs.stopRunning();
    });
    // Later, as the page goes with the club.
    connect(
        header, &ClubHeader::leaveRequested, this, [this, &joined] { forget(joined); },
        Qt::QueuedConnection);
}

void ClubPrompts::openGame(JoinedClub &joined, club::Id table)
{
    m_launcher.openAtClub(joined.games(), table);
}

void ClubPrompts::openWaiting(const Entry &game)
{
    openGame(*m_clubs.find(game.clubKey), game.id);
}

/// It is shown at once only to someone who is doing nothing else.
void ClubPrompts::welcomeGame(JoinedClub &joined, const club::Card &card)
{
    const bool isIdle = !m_client.hasGame() && !m_clubs.shown() && !m_launcher.unattendedGame()
                        && !QApplication::activeModalWidget();
    const bool isInLobby = m_page && m_page->isVisible() && &m_page->joined() == &joined;
    const QString news =
        tr("%1 has begun, at %2.").arg(ownGameTitle(card, m_catalog), joined.name());
    if (isIdle && (card.terms.isLive() || (isInLobby && !card.league))) {
        openGame(joined, card.table);
        emit called(news);
    } else {
        tell(news);
    }
}

void ClubPrompts::tellOfTurns(JoinedClub &joined, const QList<club::Card> &cards)
{
    const club::Card &first = cards.first();
    const QString news =
        cards.size() == 1
            ? tr("Your turn in %1, at %2.").arg(ownGameTitle(first, m_catalog), joined.name())
            : tr("Your turn in %1 games, at %2.").arg(QString::number(cards.size()), joined.name());
    if (cards.size() > 1 || joined.games().shownTable() != first.table) {
        m_stage.notice().tell(
            news + u' '
            + tr("%1 opens the next.")
                  .arg(m_commands.nextGame->shortcut().toString(QKeySequence::NativeText)));
        emit called(news);
    } else if (!first.terms.isLive()) {
        emit called(news);
    }
}

void ClubPrompts::offerRematch()
{
    const PublicSetup &setup = m_client.setup();
    QStringList rivals;
    for (const Seat &seat : setup.seats) {
        if (seat.player.isRemote())
            rivals << seat.name;
    }
    showOffer(m_catalog, *m_clubs.shown(),
              club::Terms::of(setup, m_clubs.shown()->games().isShownRated()),
              rivals.size() == 1 ? rivals.first() : QString(), *m_stage.window());
}

void ClubPrompts::run()
{
    if (JoinedClub *own = m_clubs.running())
        showLobby(*own);
    else
        (new RunDialog(m_clubs, m_launcher.listening(), m_stage.window()))->open();
}

bool ClubPrompts::agreesToCloseClub()
{
    return confirms(
        *m_stage.window(), tr("Close the Club?"),
        tr("Everyone at your club will be disconnected. Their games wait, with the clocks "
           "stopped, until you open it again. Close it?"));
}

void ClubPrompts::forget(JoinedClub &joined)
{
    if (!confirms(
            *m_stage.window(), tr("Forget This Club?"),
            tr("%1 will be gone from this machine, and your clocks there will go on running. To "
               "come back as %2 you will need your personal link. Forget it?")
                .arg(joined.name(), joined.membership().name)))
        return;
    if (m_clubs.running() == &joined)
        m_clubs.stopRunning();
    m_stage.showInsteadOfGame(&m_stage.startPage());
    delete m_page;
    if (const Status left = m_clubs.leave(QString(joined.key())); !left)
        m_stage.notice().warn(left.error().message);
}

void ClubPrompts::listClubs()
{
    m_commands.clubs->clear();
    for (const Entry &entry : m_clubs.list().rows())
        m_commands.clubs->addAction(plainMenuText(entry.title), this,
                                    [this, key = entry.clubKey] { showLobby(*m_clubs.find(key)); });
    if (m_commands.clubs->isEmpty())
        m_commands.clubs->addAction(tr("No Clubs Yet"))->setEnabled(false);
}

void ClubPrompts::refreshCommands()
{
    m_commands.refreshClubs(m_clubs.shown() != nullptr, m_clubs.nextWaiting().has_value());
}

void ClubPrompts::tell(const QString &news)
{
    m_stage.notice().tell(news);
    emit called(news);
}

} // namespace tf
