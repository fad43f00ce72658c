#pragma once

#include "controllers/clubs/entry_model.h"
#include "views/board/game_page.h"
#include "views/play/window_controllers.h"

#include <QPointer>

namespace tf {

class ClubPage;
class Commands;
class JoinedClub;
class Stage;

namespace club {
struct Card;
}

/// Leads the user between the start page, their clubs' lobbies and their games there, and tells
/// them what waits.
class ClubPrompts : public QObject
{
    Q_OBJECT

public:
    ClubPrompts(const Catalog &catalog, QList<GameUi> uis, const WindowControllers &controllers,
                Commands &commands, Stage &stage);

    /// False if the user would rather keep their own club open.
    bool mayQuit();

signals:
    /// News that is worth fetching the user from another program for.
    void called(const QString &news);

private:
    void listenTo(JoinedClub &joined);
    void showLobby(JoinedClub &joined);
    void createPage(JoinedClub &joined);
    void openGame(JoinedClub &joined, club::Id table);
    void openWaiting(const Entry &game);
    void welcomeGame(JoinedClub &joined, const club::Card &card);
    void tellOfTurns(JoinedClub &joined, const QList<club::Card> &cards);
    void offerRematch();
    void run();
    bool agreesToCloseClub();
    void forget(JoinedClub &joined);
    void listClubs();
    void refreshCommands();
    void tell(const QString &news);

    const Catalog &m_catalog;
    QList<GameUi> m_uis;
    Client &m_client;
    Launcher &m_launcher;
    Clubs &m_clubs;
    Commands &m_commands;
    Stage &m_stage;
    QPointer<ClubPage> m_page; ///< Of the club that was shown last.
};

} // namespace tf
