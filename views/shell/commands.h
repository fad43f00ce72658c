#pragma once

#include <QCoreApplication>

class QAction;
class QMainWindow;
class QMenu;
class QToolBar;

namespace tf {

class Advisor;
class Client;
class Timeline;

/// The window's actions, laid out in its menus and toolbar. The window says what they do.
class Commands
{
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    explicit Commands(QMainWindow &window);

    /// Enables each action, or puts the reason why not in its tooltip.
    void refresh(const Client &client);
    void refresh(const Timeline &timeline);
    void refresh(const Advisor &advisor);
    void refreshClubs(bool isAtClub, bool isAnyWaiting);
    /// Puts a command for a game's campaign in the Game menu.
    QAction *addCampaign(const QString &gameId, const QString &title);
    /// Swaps in the current page's own actions and its panels' toggles.
    void setPageActions(const QList<QAction *> &actions, const QList<QAction *> &panelToggles);

    QAction *newGame, *rematch, *open, *save, *saveAs, *pause, *moveNow, *resign, *closeGame, *quit;
    QAction *exportPage;
    QAction *host, *join, *lobby, *takeback, *chat;
    QAction *runClub, *clubLobby, *nextGame;
    QAction *undo, *redo, *typeAction;
    QAction *toStart, *stepBack, *replay, *stepForward, *toPresent, *playFromHere;
    QAction *resetLayout, *fullScreen;
    QAction *rules, *mute, *preferences;
    QAction *analyse, *editPosition, *dailyPuzzle, *puzzles;
    QAction *hint, *playHint, *stepThroughHint, *overlay, *review, *programLog, *record, *library,
        *arena;
    QAction *achievements, *exportProfile, *importProfile;
    QAction *howToPlay, *rulebook, *tutorial, *secondTutorial, *shortcuts, *about;
    QMenu *recentFiles, *clubs;

private:
    void createGameMenu(QMenu &menu);
    void createFriendsMenu(QMenu &menu);
    void createTimelineMenu(QMenu &menu);
    void createToolsMenu(QMenu &menu);
    void createHelpMenu(QMenu &menu);
    void createToolBar(QMainWindow &window);
    void refreshFriends(const Client &client);
    void swapInToolBar(const QList<QAction *> &usual, const QList<QAction *> &others,
                       bool wantsOthers);
    void labelPause(bool isPaused, bool hasClock);

    QMenu *m_gameMenu = nullptr;
    QAction *m_endOfCampaigns = nullptr;
    QMenu *m_viewMenu;
    QToolBar *m_toolBar = nullptr;
    QList<QAction *> m_pageActions;
};

} // namespace tf
