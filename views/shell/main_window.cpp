#include "views/shell/main_window.h"

#include "views/arena/arena_dialog.h"
#include "views/board/board_view.h"
#include "views/coach/coach_view.h"
#include "views/coach/records_dialog.h"
#include "views/coach/rulebook_dialog.h"
#include "views/settings/preferences_dialog.h"
#include "views/settings/setup_dialog.h"
#include "views/shell/command_line.h"
#include "views/shell/curtain.h"
#include "views/shell/help_dialogs.h"
#include "views/shell/history_panel.h"
#include "views/shell/notice.h"
#include "views/shell/program_prompt.h"
#include "views/shell/result_banner.h"
#include "views/shell/start_page.h"
#include "views/shell/status_line.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>

#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

namespace tf {

void applyLook(const Preferences &preferences)
{
    Theme chosen = preferences.theme == Preferences::Theme::Light ? Theme::light() : Theme::dark();
    chosen.animates = preferences.animates;
    applyTheme(chosen);
}

MainWindow::MainWindow(const Catalog &catalog, QList<GameFront> fronts,
                       std::function<Seed()> newSeed)
    : m_catalog(catalog), m_fronts(std::move(fronts)), m_newSeed(std::move(newSeed)),
      m_controller(m_newSeed()), m_recordKeeper(m_controller), m_timeline(m_controller),
      m_document(m_controller), m_files(m_document, catalog, *this), m_commands(*this),
      m_screens(new QStackedWidget), m_coach(new CoachView(m_screens, m_controller, m_commands)),
      m_startPage(new StartPage(catalog, m_fronts)), m_banner(new ResultBanner(m_screens)),
      m_curtain(new Curtain(m_screens)),
      m_programPrompt(new ProgramPrompt(m_controller, m_screens)), m_notice(new Notice(m_screens)),
      m_statusLine(new StatusLine(m_controller, m_coach->advisor())), m_commandLine(new CommandLine)
{
    setWindowIcon(logoIcon());
    setCentralWidget(m_coach);
    setAcceptDrops(true);
    m_controller.setPace(Preferences::load().pace);

    auto *history =
        new HistoryPanel(m_controller.history(), m_timeline,
                         {m_commands.stepBack, m_commands.replay, m_commands.stepForward});
    m_docks = std::make_unique<PanelDocks>(
        *this, GamePage::Panel{"history", tr("History"), Qt::RightDockWidgetArea, history});
    createStartPage();
    createStatusBar();
    connectGameCommands();
    connectTimelineCommands();
    connectHelpCommands();
    connectWindowCommands();

    connect(&m_controller, &GameController::frameChanged, this, &MainWindow::present);
    connect(&m_controller, &GameController::noticed, m_notice, &Notice::tell);
    connect(&m_document, &Document::changed, this, &MainWindow::refresh);
    connect(&m_document, &Document::autosaveFailed, m_notice, &Notice::warn);
    connect(&m_recordKeeper, &RecordKeeper::failed, m_notice, &Notice::warn);
    connect(&m_coach->advisor(), &Advisor::changed, this, &MainWindow::refreshStatus);
    connect(&m_files, &FilePrompts::saved, m_notice, &Notice::tell);
    connect(&m_files, &FilePrompts::failed, m_notice, &Notice::warn);

    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize()).expandedTo({1024, 640}));
    refresh();
}

MainWindow::~MainWindow()
{
    // Children outlive members, so those that read the controller or a page's models go first.
    m_docks.reset();
    delete m_statusLine;
    delete m_coach;
}

void MainWindow::start(const Setup &setup)
{
    if (m_files.mayDiscard())
        m_document.start(Match(setup));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_files.mayDiscard()) {
        event->ignore();
        return;
    }
    QSettings().setValue("geometry", saveGeometry());
    m_document.close();
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    // Typing anywhere goes to the command line.
    const bool isPlain = !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    if (m_page && isPlain && !event->text().isEmpty() && event->text().front().isLetterOrNumber())
        m_commandLine->takeOver(*event);
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() != 1 || !urls.first().isLocalFile())
        return;
    event->setDropAction(Qt::CopyAction); // After a move, the file manager would delete the file.
    event->accept();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a question does not hold the other program's drag up.
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] {
        openFile(path);
    });
}

void MainWindow::createStartPage()
{
    m_screens->addWidget(m_startPage);
    m_startPage->setFocus();
    connect(m_startPage, &StartPage::playRequested, this,
            [this](const Game &game) { start(Setup::againstCasual(game, m_newSeed())); });
    connect(m_startPage, &StartPage::setupRequested, this,
            [this](const Game &game) { editSetup(&game); });
    connect(m_startPage, &StartPage::learnRequested, this, &MainWindow::startTutorial);
    connect(m_startPage, &StartPage::openRequested, this, [this](const QString &path) {
        path.isEmpty() ? m_files.chooseAndOpen() : m_files.open(path);
    });
    connect(m_startPage, &StartPage::resumeRequested, &m_files, &FilePrompts::resume);
    connect(m_startPage, &StartPage::failed, m_notice, &Notice::warn);
}

void MainWindow::createStatusBar()
{
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(0, 0, Theme::space, 0);
    statusBar()->addPermanentWidget(m_statusLine, 1);
    statusBar()->addPermanentWidget(createSpeedBox(m_controller));
    for (QAction *action : {m_commands.moveNow, m_commands.playFromHere, m_commands.toPresent}) {
        QToolButton *button = actionButton(action, Qt::ToolButtonTextBesideIcon);
        statusBar()->addPermanentWidget(button);
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }
    statusBar()->addPermanentWidget(m_commandLine);

    connect(m_commandLine, &CommandLine::actionTyped, this, &MainWindow::playTyped);
    connect(m_commandLine, &CommandLine::quitTyped, this, &MainWindow::close);
    connect(m_commandLine, &CommandLine::undoTyped, m_commands.undo, &QAction::trigger);
    connect(m_commandLine, &CommandLine::redoTyped, m_commands.redo, &QAction::trigger);
    connect(m_commandLine, &CommandLine::left, this, [this] { m_screens->setFocus(); });
}

void MainWindow::connectGameCommands()
{

    on(m_commands.newGame, [this] { editSetup(); });
    on(m_commands.rules, [this] { editSetup(); });
    on(m_commands.rematch, [this] { startAnew(currentSetup()); });
    on(m_commands.open, [this] { m_files.chooseAndOpen(); });
    m_files.offerRecentFilesIn(*m_commands.recentFiles);
    on(m_commands.save, [this] { m_files.save(); });
    on(m_commands.saveAs, [this] { m_files.saveAs(); });
    on(m_commands.pause, [this] { m_controller.setPaused(!m_controller.isPaused()); });
    on(m_commands.moveNow, [this] { m_controller.moveNow(); });
    on(m_commands.resign, [this] { resign(); });
    on(m_commands.undo, [this] { goTo(*m_controller.undoTarget()); });
    on(m_commands.redo, [this] { goTo(*m_controller.redoTarget()); });
    on(m_commands.closeGame, [this] {
        if (m_files.mayDiscard())
            m_document.close();
    });
    connect(m_curtain, &Curtain::accepted, &m_controller, &GameController::handOver);
    connect(m_banner, &ResultBanner::gameRequested, this, &MainWindow::startAnew);
    connect(m_banner, &ResultBanner::reviewRequested, m_commands.review, &QAction::trigger);
    on(m_commands.review, [this] { m_banner->hide(); });
}

void MainWindow::connectTimelineCommands()
{

    on(m_commands.toStart, [this] { m_timeline.goTo(0); });
    on(m_commands.stepBack, [this] { m_timeline.goTo(m_timeline.step() - 1); });
    on(m_commands.replay, [this] { m_timeline.setPlaying(!m_timeline.isPlaying()); });
    on(m_commands.stepForward, [this] { m_timeline.goTo(m_timeline.step() + 1); });
    on(m_commands.toPresent, [this] { m_timeline.goTo(m_timeline.presentStep()); });
    on(m_commands.playFromHere, [this] {
        m_screens->setFocus();
        if (const int cursor = m_controller.frame().cursor; mayTakeBackTo(cursor))
            m_document.branchAt(cursor);
    });
    connect(&m_timeline, &Timeline::changed, this, [this] { m_commands.refresh(m_timeline); });
    m_commands.refresh(m_timeline);
}

void MainWindow::connectWindowCommands()
{

    on(m_commands.quit, [this] { close(); });
    on(m_commands.typeAction, [this] { m_commandLine->setFocus(); });
    on(m_commands.resetLayout, [this] { m_docks->resetLayout(); });
    on(m_commands.fullScreen, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    on(m_commands.preferences, [this] { editPreferences(); });
    on(m_commands.record, [this] { showRecords(m_catalog, *this); });
    on(m_commands.arena, [this] { showArena(); });
}

void MainWindow::connectHelpCommands()
{
    on(m_commands.rulebook, [this] {
        const Setup &setup = m_controller.match()->setup();
        showRulebook(frontOf(m_fronts, setup.game->id), setup, *this);
    });
    on(m_commands.tutorial, [this] { startTutorial(m_controller.match()->game()); });
    on(m_commands.shortcuts,
       [this] { showShortcuts(*this, m_page ? m_page->keys() : QList<QStringList>()); });
    on(m_commands.howToPlay, [this] { showHowToPlay(m_controller.match()->game(), *this); });
    on(m_commands.about, [this] { showAbout(m_catalog, *this); });
}

GamePage *MainWindow::pageFor(const Game &game)
{
    GamePage *&page = m_pages[game.id];
    if (page)
        return page;
    page = frontOf(m_fronts, game.id).createPage();
    m_screens->addWidget(page);
    page->board().showMarks(m_coach->advisor().marks);
    m_docks->add(game.id, page->createPanels());
    connect(page, &GamePage::actionProposed, this,
            [this](const QString &action) { report(m_controller.propose(action)); });
    connect(page, &GamePage::actionProposedUntilEvent, this,
            [this](const QString &action) { report(m_controller.proposeUntilEvent(action)); });
    connect(page, &GamePage::refused, m_notice, &Notice::warn);
    connect(page, &GamePage::promptChanged, this, &MainWindow::refreshStatus);
    return page;
}

void MainWindow::showPage(const Game *game)
{
    m_page = game ? pageFor(*game) : nullptr;
    m_screens->setCurrentWidget(m_page ? static_cast<QWidget *>(m_page) : m_startPage);
    m_screens->setFocusProxy(m_screens->currentWidget());
    m_screens->setFocus();
    // A stack is otherwise as large as its largest page, and the start page has no docks to share
    // with.
    m_screens->setMinimumSize(m_screens->currentWidget()->minimumSizeHint());
    m_docks->showFor(game ? game->id : QString());
    m_commands.setPageActions(m_page ? m_page->actions() : QList<QAction *>(),
                              m_docks->toggleActions());
    m_commandLine->clear();
    m_commandLine->setPlaceholderText(game ? tr("Type %1…").arg(game->sampleActions) : QString());
    m_banner->hide();
    m_curtain->hide();
    m_notice->hide();
}

void MainWindow::present(const Frame &frame)
{
    const Match &match = *m_controller.match();
    if (frame.cause == Frame::Cause::NewMatch)
        showPage(&match.game());
    m_page->present(frame);
    if (frame.awaitsHandOver) {
        // A half-typed or refused order is its author's secret too.
        m_commandLine->clear();
        m_notice->hide();
    }
    if (m_curtain->hasFocus() || m_banner->isAncestorOf(focusWidget()))
        m_page->setFocus();
    m_curtain->follow(frame);
    // Not again each time that the timeline comes back to the end.
    const bool wasLookingBack = std::exchange(m_isLookingBack, frame.isLookingBack)
                                && frame.cause != Frame::Cause::NewMatch;
    if (frame.outcome && !frame.isLookingBack && !wasLookingBack)
        m_banner->present(match, !m_controller.script().isEmpty());
    else
        m_banner->hide();
}

void MainWindow::refresh()
{
    if (m_page && !m_controller.match())
        showPage(nullptr);
    m_commands.refresh(m_controller);
    refreshStatus();
    statusBar()->setVisible(m_page != nullptr);
    refreshTitle();
}

void MainWindow::refreshStatus()
{
    m_statusLine->refresh(m_page && m_controller.frame().awaitsHuman ? m_page->prompt()
                                                                     : QString());
}

void MainWindow::refreshTitle()
{
    QStringList parts{tr("Three Fronts")};
    if (const Match *match = m_controller.match()) {
        const Preset *preset = match->game().schema.presetWith(match->setup().rules);
        parts.prepend(
            tr("%1, %2 rules").arg(match->game().title, preset ? preset->label : tr("custom")));
    }
    if (!m_document.path().isEmpty())
        parts.prepend(QFileInfo(m_document.path()).fileName().replace("[*]", "[*][*]"));
    parts.first() += "[*]";
    setWindowTitle(parts.join(" – "));
    setWindowModified(m_document.isModified());
}

bool MainWindow::report(const Status &status)
{
    if (status)
        m_notice->forgive();
    else
        m_notice->warn(status.error().message);
    return bool(status);
}

void MainWindow::playTyped(const QString &action)
{
    const bool resigns = action.trimmed().toLower() == "resign";
    if (report(resigns ? m_controller.resign() : m_controller.propose(action)))
        m_commandLine->clear();
}

bool MainWindow::mayTakeBackTo(int cursor)
{
    return !m_controller.needsConsent(cursor)
           || confirms(*this, tr("Take Back?"),
                       tr("This would take back something that showed a secret. Does the other "
                          "player agree?"));
}

void MainWindow::goTo(int cursor)
{
    if (mayTakeBackTo(cursor))
        m_controller.seek(cursor);
}

void MainWindow::resign()
{
    // Undo takes any resignation back, but it cannot hide again what the end has shown.
    const Setup &setup = m_controller.match()->setup();
    if (!setup.hasSecrets()
        || confirms(*this, tr("Resign?"), tr("Resigning may show everyone's secrets. Resign?")))
        report(m_controller.resign());
}

void MainWindow::startAnew(Setup setup)
{
    setup.seed = m_newSeed();
    start(setup);
}

void MainWindow::startTutorial(const Game &game)
{
    if (m_files.mayDiscard())
        m_document.startTutorial(game);
}

void MainWindow::showArena()
{
    auto *dialog = findChild<ArenaDialog *>();
    if (!dialog) {
        dialog = new ArenaDialog(m_catalog, currentSetup(), this);
        connect(dialog, &ArenaDialog::gameChosen, this, [this](const Match &match) {
            if (!m_files.mayDiscard())
                return;
            m_document.start(match.copy());
            activateWindow();
        });
    }
    dialog->show();
    dialog->raise();
}

/// What a new game begins from: the open game's setup, unless that is a tutorial's.
Setup MainWindow::currentSetup() const
{
    const Match *match = m_controller.match();
    if (match && m_controller.script().isEmpty())
        return match->setup();
    return Setup::againstCasual(match ? match->game() : m_catalog.games.first(), 0);
}

void MainWindow::editSetup(const Game *game)
{
    const Setup initial = game ? Setup::againstCasual(*game, 0) : currentSetup();
    auto *dialog = new SetupDialog(m_catalog, m_fronts, initial, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // The dialog stays open if the user decides to keep the current game, so no edit is lost.
    connect(dialog, &SetupDialog::startRequested, this,
            [this, dialog, initial](const Setup &setup) {
                if (!m_files.mayDiscard())
                    return;
                dialog->accept();
                // A command that was typed here needs no more consent; one that came with a file
                // does.
                QStringList typed = setup.programs();
                typed.removeIf(
                    [&](const QString &command) { return initial.programs().contains(command); });
                m_controller.trustPrograms(typed);
                m_document.start(Match(setup));
            });
    dialog->open();
}

void MainWindow::editPreferences()
{
    auto *dialog = new PreferencesDialog(Preferences::load(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &PreferencesDialog::changed, this, [this](const Preferences &preferences) {
        preferences.save();
        applyLook(preferences);
        m_controller.setPace(preferences.pace);
    });
    dialog->open();
}

} // namespace tf
