#include "views/shell/commands.h"

#include "controllers/analysis/analysis_board.h"
#include "controllers/client/timeline.h"
#include "controllers/coach/advisor.h"
#include "views/style/art.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

namespace tf {
namespace {

QAction *add(QMenu &menu, const char *name, const QString &text,
             const QList<QKeySequence> &keys = {}, const QString &icon = {})
{
    QAction *action = menu.addAction(icon.isEmpty() ? QIcon() : themedIcon(icon), text);
    action->setObjectName(name);
    action->setShortcuts(keys);
    return action;
}

/// The platform's keys, with the usual ones for a platform that lacks them.
QList<QKeySequence> standard(QKeySequence::StandardKey key, const QStringList &also = {})
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(key);
    for (const QString &text : also) {
        keys.removeAll(QKeySequence(text));
        keys.prepend(QKeySequence(text));
    }
    return keys;
}

void enableUnless(QAction *action, const QString &obstacle)
{
    action->setEnabled(obstacle.isEmpty());
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    const QString name = action->text().remove(u'&').remove(u'…');
    if (!obstacle.isEmpty())
        action->setToolTip(name + ": " + obstacle);
    else
        action->setToolTip(keys.isEmpty() ? name : QString("%1 (%2)").arg(name, keys));
}

} // namespace

Commands::Commands(QMainWindow &window)
{
    QMenuBar &bar = *window.menuBar();
    createGameMenu(*bar.addMenu(tr("&Game")));

    QMenu &edit = *bar.addMenu(tr("&Edit"));
    undo = add(edit, "undo", tr("&Undo"), standard(QKeySequence::Undo), "undo");
    redo = add(edit, "redo", tr("&Redo"), standard(QKeySequence::Redo, {"Ctrl+Y", "Ctrl+Shift+Z"}),
               "redo");
    edit.addSeparator();
    typeAction = add(edit, "typeAction", tr("&Type an Action"), {tr("Ctrl+L")});

    m_viewMenu = bar.addMenu(tr("&View"));
    m_viewMenu->addSeparator();
    resetLayout = add(*m_viewMenu, "resetLayout", tr("&Reset Panels"));
    fullScreen = add(*m_viewMenu, "fullScreen", tr("Full &Screen"),
                     standard(QKeySequence::FullScreen, {"F11"}));

    createTimelineMenu(*bar.addMenu(tr("T&imeline")));

    createFriendsMenu(*bar.addMenu(tr("&Friends")));
    createToolsMenu(*bar.addMenu(tr("&Tools")));

    QMenu &settings = *bar.addMenu(tr("&Settings"));
    rules = add(settings, "rules", tr("&Rules and Players…"), {tr("Ctrl+E")}, "rules");
    mute = add(settings, "mute", tr("&Mute"), {tr("Ctrl+Shift+M")});
    mute->setCheckable(true);
    preferences = add(settings, "preferences", tr("&Preferences…"),
                      standard(QKeySequence::Preferences, {"Ctrl+,"}));

    createHelpMenu(*bar.addMenu(tr("&Help")));
    createToolBar(window);
    for (QMenu *menu : bar.findChildren<QMenu *>())
        menu->setToolTipsVisible(true);
}

void Commands::createGameMenu(QMenu &menu)
{
    newGame = add(menu, "newGame", tr("&New Game…"), standard(QKeySequence::New), "new");
    rematch = add(menu, "rematch", tr("Re&match"), {tr("Ctrl+R")});
    menu.addSeparator();
    m_gameMenu = &menu;
    m_endOfCampaigns = menu.addSeparator();
    open = add(menu, "open", tr("&Open…"), standard(QKeySequence::Open), "open");
    recentFiles = menu.addMenu(tr("Open R&ecent"));
    save = add(menu, "save", tr("&Save"), standard(QKeySequence::Save), "save");
    saveAs = add(menu, "saveAs", tr("Save &As…"), standard(QKeySequence::SaveAs, {"Ctrl+Shift+S"}));
    exportPage = add(menu, "exportPage", tr("E&xport as a Web Page…"));
    menu.addSeparator();
    pause = add(menu, "pause", {}, {tr("Ctrl+P")});
    moveNow = add(menu, "moveNow", tr("Move No&w"), {tr("Ctrl+M")}, "move-now");
    resign = add(menu, "resign", tr("&Resign"), {}, "resign");
    menu.addSeparator();
    closeGame = add(menu, "closeGame", tr("S&tart Page"), standard(QKeySequence::Close, {"Ctrl+W"}),
                    "home");
    quit = add(menu, "quit", tr("&Quit"), standard(QKeySequence::Quit, {"Ctrl+Q"}));
}

QAction *Commands::addCampaign(const QString &gameId, const QString &title)
{
    auto *action = new QAction(themedIcon("campaign"), title, m_gameMenu);
    action->setObjectName("showCampaign." + gameId);
    m_gameMenu->insertAction(m_endOfCampaigns, action);
    return action;
}

void Commands::createFriendsMenu(QMenu &menu)
{
    host = add(menu, "hostGame", tr("&Play a Friend…"), {}, "friends");
    join = add(menu, "joinGame", tr("&Join a Game…"), {tr("Ctrl+J")}, "join");
    menu.addSeparator();
    clubs = menu.addMenu(tr("&Your Clubs"));
    clubLobby = add(menu, "clubLobby", tr("&Back to the Club"), {tr("Ctrl+K")}, "club");
    clubLobby->setIconText(tr("Club"));
    nextGame = add(menu, "nextGame", tr("&Next Waiting Game"), {tr("F7")}, "next-game");
    nextGame->setIconText(tr("Next"));
    runClub = add(menu, "runClub", tr("&Run a Club…"));
    menu.addSeparator();
    lobby = add(menu, "lobby", tr("&Lobby"), {}, "friends");
    chat = add(menu, "chat", tr("&Chat"), {tr("Ctrl+T")});
    takeback = add(menu, "takeback", tr("Ask for a &Takeback"), {}, "undo");
    takeback->setIconText(tr("Takeback"));
}

void Commands::createTimelineMenu(QMenu &menu)
{
    toStart = add(menu, "toStart", tr("To the &Start"), {tr("Alt+Home")});
    stepBack = add(menu, "stepBack", tr("Step &Back"), {tr("Alt+Left")}, "step-back");
    replay = add(menu, "replay", {}, {tr("Alt+Down")});
    stepForward = add(menu, "stepForward", tr("Step &Forward"), {tr("Alt+Right")}, "step-forward");
    toPresent = add(menu, "toPresent", tr("Back to the &Game"), {tr("Alt+End")}, "move-now");
    menu.addSeparator();
    playFromHere = add(menu, "playFromHere", tr("Play From &Here"), {tr("Ctrl+B")}, "branch");
}

void Commands::createToolsMenu(QMenu &menu)
{
    hint = add(menu, "hint", tr("&Hint"), {tr("F2"), tr("?")}, "hint");
    playHint = add(menu, "playHint", tr("Play the Plan"), {tr("Shift+F2")}, "play");
    stepThroughHint =
        add(menu, "stepThroughHint", tr("Step &Through"), {tr("Ctrl+F2")}, "step-forward");
    overlay = add(menu, "overlay", tr("&Overlay"), {tr("F3")}, "overlay");
    overlay->setCheckable(true);
    review = add(menu, "review", tr("&Review"), {tr("F4")}, "review");
    analyse = add(menu, "analyse", tr("A&nalysis Board"), {tr("F5")}, "analyse");
    editPosition = add(menu, "editPosition", tr("&Edit Position"), {tr("F6")}, "edit");
    programLog = add(menu, "programLog", tr("Program &Log"));
    menu.addSeparator();
    dailyPuzzle = add(menu, "todaysPuzzle", tr("Puzzle of the &Day"), {}, "puzzle");
    puzzles = add(menu, "puzzleList", tr("&Puzzles…"));
    menu.addSeparator();
    record = add(menu, "record", tr("&Your Record"));
    achievements = add(menu, "showAchievements", tr("A&chievements"));
    library = add(menu, "library", tr("Your &Games"), {tr("Ctrl+G")});
    exportProfile = add(menu, "exportProfile", tr("E&xport Profile…"));
    importProfile = add(menu, "importProfile", tr("&Import Profile…"));
    menu.addSeparator();
    arena = add(menu, "arena", tr("&Arena…"));
}

void Commands::createHelpMenu(QMenu &menu)
{
    rulebook =
        add(menu, "rulebook", tr("&Rules"), standard(QKeySequence::HelpContents, {"F1"}), "help");
    howToPlay = add(menu, "howToPlay", tr("&How to Play"));
    tutorial = add(menu, "tutorial", tr("&Tutorial"));
    secondTutorial = add(menu, "secondTutorial", tr("Tutorial: Playing &Well"));
    shortcuts = add(menu, "shortcuts", tr("&Keyboard Shortcuts"), {tr("Ctrl+/")});
    menu.addSeparator();
    about = add(menu, "about", tr("&About Three Fronts"));
}

void Commands::createToolBar(QMainWindow &window)
{
    m_toolBar = window.addToolBar(tr("Toolbar"));
    m_toolBar->setObjectName("toolBar");
    m_toolBar->setMovable(false);

    m_toolBar->setIconSize({18, 18});
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    closeGame->setIconText(tr("Home"));
    newGame->setIconText(tr("New"));
    open->setIconText(tr("Open"));
    rules->setIconText(tr("Set Up"));
    analyse->setIconText(tr("Analyse"));
    m_toolBar->toggleViewAction()->setVisible(false);
    const QList<QList<QAction *>> groups{{closeGame, newGame, open, save},
                                         {undo, redo},
                                         {pause, resign},
                                         {hint, overlay, review, analyse}};
    for (const QList<QAction *> &group : groups) {
        m_toolBar->addActions(group);
        m_toolBar->addSeparator();
    }
    m_toolBar->addActions({rules, rulebook});
}

void Commands::labelPause(bool isPaused, bool hasClock)
{
    const QString pauseText = hasClock ? tr("Pa&use") : tr("Pa&use Bots");
    pause->setText(isPaused ? tr("Res&ume") : pauseText);
    pause->setIconText(isPaused ? tr("Resume") : tr("Pause"));
    pause->setIcon(themedIcon(isPaused ? "play" : "pause"));
}

void Commands::refresh(const Client &client)
{
    const Frame &frame = client.frame();
    const BotStatus &bots = client.bots();
    const auto unless = [&](bool isPossible, const QString &obstacle) {
        if (!client.hasGame())
            return tr("no game is open");
        return isPossible ? QString() : obstacle;
    };
    const auto enableFor = [&](Ability ability, QAction *action, const QString &further = {}) {
        enableUnless(action, client.may(ability) ? further : client.obstacleTo(ability));
    };
    labelPause(bots.arePaused, client.setup().clock.has_value());

    for (QAction *action : {newGame, open, rules, closeGame})
        enableUnless(action, {});
    for (QAction *action : {typeAction, resetLayout, howToPlay, rulebook, tutorial, secondTutorial})
        enableUnless(action, unless(true, {}));
    enableFor(Ability::Rematch, rematch);
    enableFor(Ability::Save, save);
    enableFor(Ability::Save, saveAs);
    enableFor(Ability::Save, exportPage,
              unless(!client.hasGame() || !client.setup().hasSecrets() || frame.outcome
                         || frame.isLookingBack,
                     tr("it would show this game's secrets; finish the game first")));
    enableFor(Ability::Undo, undo);
    enableFor(Ability::Redo, redo);
    enableFor(Ability::Pause, pause);
    enableFor(Ability::Resign, resign);
    enableFor(Ability::Takeback, takeback);
    enableFor(Ability::Hint, hint, unless(frame.awaitsHuman, tr("it is not your turn")));
    enableFor(Ability::Study, overlay);
    enableFor(Ability::Study, review,
              unless(client.progress().step > 0, tr("there are no actions yet")));
    enableFor(Ability::Study, editPosition,
              unless(!frame.awaitsHandOver, tr("hand the screen over first")));
    enableFor(Ability::Study, programLog,
              unless(!client.setup().programs().isEmpty() || !client.programLog().lines().isEmpty(),
                     tr("no program plays in this game")));
    enableFor(
        Ability::Branch, playFromHere,
        unless(frame.isLookingBack && frame.toMove, tr("look back at an earlier position first")));
    const Status analysis = AnalysisBoard::availability(client);
    enableUnless(analyse, analysis ? QString() : analysis.error().message);
    enableUnless(moveNow,
                 unless(bots.haveTurn && !bots.blockedProgram, tr("it is not a bot's turn")));
    enableUnless(toPresent, unless(frame.isLookingBack, tr("you are not looking back")));
    refreshFriends(client);
    m_toolBar->setVisible(client.hasGame());
}

void Commands::refresh(const Advisor &advisor)
{
    const QString obstacle = tr("no plan for a whole turn is shown");
    enableUnless(playHint, advisor.plannedOrders().isEmpty() ? obstacle : QString());
    enableUnless(stepThroughHint, advisor.canStepThroughHint() ? QString() : obstacle);
}

void Commands::refresh(const Timeline &timeline)
{
    const auto unless = [](bool isPossible, const QString &obstacle) {
        return isPossible ? QString() : obstacle;
    };
    replay->setText(timeline.isPlaying() ? tr("&Pause the Replay") : tr("Re&play"));
    replay->setIcon(themedIcon(timeline.isPlaying() ? "pause" : "play"));
    enableUnless(replay, unless(timeline.lastStep() > 0, tr("there are no actions yet")));
    enableUnless(stepForward,
                 unless(timeline.step() < timeline.lastStep(), tr("this is the last action")));
    for (QAction *action : {toStart, stepBack})
        enableUnless(action, unless(timeline.step() > 0, tr("this is the start")));
}

void Commands::refreshFriends(const Client &client)
{
    for (QAction *action : {lobby, chat})
        enableUnless(action, client.presence() ? QString() : tr("this is no network game"));

    swapInToolBar({undo, redo}, {takeback, lobby},
                  client.presence() && !client.progress().isOver());
}

void Commands::refreshClubs(bool isAtClub, bool isAnyWaiting)
{
    enableUnless(clubLobby, isAtClub ? QString() : tr("this is no club's game"));
    enableUnless(nextGame, isAnyWaiting ? QString() : tr("no other game waits for you"));
    lobby->setVisible(!isAtClub); // The club's own takes its place.
    swapInToolBar({newGame, open}, {clubLobby, nextGame}, isAtClub);
}

/// The toolbar has room for one pair or the other.
void Commands::swapInToolBar(const QList<QAction *> &usual, const QList<QAction *> &others,
                             bool wantsOthers)
{
    const QList<QAction *> &wanted = wantsOthers ? others : usual;
    const QList<QAction *> &unwanted = wantsOthers ? usual : others;
    if (!m_toolBar->actions().contains(unwanted.first()))
        return;
    m_toolBar->insertActions(unwanted.first(), wanted);
    for (QAction *action : unwanted)
        m_toolBar->removeAction(action);
}

void Commands::setPageActions(const QList<QAction *> &actions, const QList<QAction *> &panelToggles)
{
    for (QAction *old : std::exchange(m_pageActions, actions + panelToggles)) {
        m_viewMenu->removeAction(old);
        m_toolBar->removeAction(old);
    }
    m_viewMenu->insertActions(m_viewMenu->actions().first(), m_pageActions);
    m_toolBar->insertActions(rules, actions);
    for (QAction *action : actions)
        enableUnless(action, {});
}

} // namespace tf
