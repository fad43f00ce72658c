#include "views/shell/main_window.h"

#include "views/board/board_view.h"
#include "views/coach/coach_view.h"
#include "views/coach/records_dialog.h"
#include "views/coach/rulebook_dialog.h"
#include "views/settings/preferences_dialog.h"
#include "views/shell/stage.h"

#include "views/shell/command_line.h"

#include "views/shell/help_dialogs.h"
#include "views/shell/history_panel.h"
#include "views/shell/notice.h"

#include "views/shell/result_banner.h"
#include "views/shell/start_page.h"
#include "views/shell/status_line.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QLayout>
#include <QMimeData>

#include <QScreen>
#include <QSettings>

#include <QStatusBar>

namespace tf {

void applyLook(const Preferences &preferences)
{
    Theme chosen = preferences.theme == Preferences::Theme::Light ? Theme::light() : Theme::dark();
    chosen.animates = preferences.animates;
    applyTheme(chosen);
}

MainWindow::MainWindow(const Catalog &catalog, QList<GameUi> uis,
                       const std::function<Seed()> &newSeed)
    : m_catalog(catalog), m_uis(std::move(uis)), m_controller(newSeed()),
      m_recordKeeper(m_controller), m_timeline(m_controller), m_document(m_controller),
      m_files(m_document, catalog, *this),
      m_launcher(catalog, m_uis, newSeed, m_document, m_files, *this), m_commands(*this),
      m_stage(new Stage(catalog, m_uis, m_controller)),
      m_coach(new CoachView(m_stage, m_controller, m_commands)),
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
    createStatusBar();
    connectStage();
    connectGameCommands();
    connectTimelineCommands();
    connectHelpCommands();
    connectWindowCommands();

    connect(&m_document, &Document::changed, this, &MainWindow::refresh);
    connect(&m_coach->advisor(), &Advisor::changed, this, &MainWindow::refreshStatus);
    Notice *notice = &m_stage->notice();
    connect(&m_document, &Document::autosaveFailed, notice, &Notice::warn);
    connect(&m_recordKeeper, &RecordKeeper::failed, notice, &Notice::warn);
    connect(&m_files, &FilePrompts::saved, notice, &Notice::tell);
    connect(&m_files, &FilePrompts::failed, notice, &Notice::warn);

    m_stage->setFocus();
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
    if (m_stage->page() && isPlain && !event->text().isEmpty()
        && event->text().front().isLetterOrNumber())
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

void MainWindow::connectStage()
{
    const StartPage *start = &m_stage->startPage();
    connect(start, &StartPage::playRequested, this,
            [this](const Game &game) { m_launcher.startAnew(Setup::againstCasual(game, 0)); });
    connect(start, &StartPage::setupRequested, this, [this](const Game &game) {
        m_launcher.showSetupDialog(Setup::againstCasual(game, 0));
    });
    connect(start, &StartPage::learnRequested, &m_launcher, &Launcher::startTutorial);
    connect(start, &StartPage::resumeRequested, &m_files, &FilePrompts::resume);
    connect(start, &StartPage::openRequested, this, [this](const QString &path) {
        path.isEmpty() ? m_files.chooseAndOpen() : m_files.open(path);
    });
    connect(&m_stage->banner(), &ResultBanner::gameRequested, &m_launcher, &Launcher::startAnew);
    connect(&m_stage->banner(), &ResultBanner::reviewRequested, m_commands.review,
            &QAction::trigger);
    on(m_commands.review, [this] { m_stage->banner().hide(); });

    connect(m_stage, &Stage::pageCreated, this, [this](const QString &gameId, GamePage &page) {
        m_docks->add(gameId, page.createPanels());
        page.board().showMarks(m_coach->advisor().marks);
        connect(&page, &GamePage::promptChanged, this, &MainWindow::refreshStatus);
    });
    connect(m_stage, &Stage::gameShown, this, [this](const Game *game) {
        m_coach->layout()->activate(); // Or the docks would be added to the start page's width.
        m_docks->showFor(game ? game->id : QString());
        m_commands.setPageActions(game ? m_stage->page()->actions() : QList<QAction *>(),
                                  m_docks->toggleActions());
        m_commandLine->clear();
        m_commandLine->setPlaceholderText(game ? tr("Type %1…").arg(game->sampleActions)
                                               : QString());
    });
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
    connect(&m_controller, &GameController::frameChanged, this, [this](const Frame &frame) {
        if (frame.awaitsHandOver)
            m_commandLine->clear(); // A half-typed order is its author's secret too.
    });
    connect(m_commandLine, &CommandLine::left, this, [this] { m_stage->setFocus(); });
}

void MainWindow::connectGameCommands()
{

    on(m_commands.newGame, [this] { m_launcher.showSetupDialog(m_launcher.currentSetup()); });
    on(m_commands.rules, [this] { m_launcher.showSetupDialog(m_launcher.currentSetup()); });
    on(m_commands.rematch, [this] { m_launcher.startAnew(m_launcher.currentSetup()); });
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
}

void MainWindow::connectTimelineCommands()
{

    on(m_commands.toStart, [this] { m_timeline.goTo(0); });
    on(m_commands.stepBack, [this] { m_timeline.goTo(m_timeline.step() - 1); });
    on(m_commands.replay, [this] { m_timeline.setPlaying(!m_timeline.isPlaying()); });
    on(m_commands.stepForward, [this] { m_timeline.goTo(m_timeline.step() + 1); });
    on(m_commands.toPresent, [this] { m_timeline.goTo(m_timeline.presentStep()); });
    on(m_commands.playFromHere, [this] {
        m_stage->setFocus();
        if (const int cursor = m_controller.frame().cursor; mayTakeBackTo(cursor))
            m_stage->report(m_document.branchAt(cursor));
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
    on(m_commands.arena, [this] { m_launcher.showArena(); });
}

void MainWindow::connectHelpCommands()
{
    on(m_commands.rulebook, [this] {
        const Setup &setup = m_controller.match()->setup();
        showRulebook(uiOf(m_uis, setup.game->id), setup,
                     *m_controller.match()->frameAt(0, Viewer::bystander()).view, *this);
    });
    on(m_commands.tutorial, [this] { m_launcher.startTutorial(m_controller.match()->game()); });
    on(m_commands.shortcuts, [this] {
        showShortcuts(*this, m_stage->page() ? m_stage->page()->keys() : QList<QStringList>());
    });
    on(m_commands.howToPlay, [this] { showHowToPlay(m_controller.match()->game(), *this); });
    on(m_commands.about, [this] { showAbout(m_catalog, *this); });
}

void MainWindow::refresh()
{

    m_commands.refresh(m_controller);
    refreshStatus();
    statusBar()->setVisible(m_controller.match() != nullptr);
    refreshTitle();
}

void MainWindow::refreshStatus()
{
    m_statusLine->refresh(m_stage->page() && m_controller.frame().awaitsHuman
                              ? m_stage->page()->prompt()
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

void MainWindow::playTyped(const QString &action)
{
    const bool resigns = action.trimmed().toLower() == "resign";
    if (m_stage->report(resigns ? m_controller.resign() : m_controller.propose(action)))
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
    // Undo takes it back, but neither hides what the end has shown nor clears the record.
    const Setup &setup = m_controller.match()->setup();
    if (confirms(*this, tr("Resign?"),
                 setup.hasSecrets() ? tr("Resigning may show everyone's secrets. Resign?")
                                    : tr("Give this game up as lost?")))
        m_stage->report(m_controller.resign());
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
