#include "views/shell/main_window.h"

#include "controllers/puzzles/puzzle_run.h"
#include "views/achievements/achievements_sheet.h"
#include "views/achievements/award_toast.h"
#include "views/board/board_view.h"
#include "views/coach/coach_view.h"
#include "views/coach/rated_offer.h"
#include "views/coach/review_tabs.h"
#include "views/library/library_dialog.h"
#include "views/library/profile_prompts.h"
#include "views/library/records_dialog.h"
#include "views/missions/mission_bar.h"
#include "views/network/chat_panel.h"
#include "views/network/hosting_bar.h"
#include "views/network/presence_bar.h"
#include "views/play/command_line.h"
#include "views/play/history_panel.h"
#include "views/play/resignation_offer.h"
#include "views/play/seat_bar.h"
#include "views/play/status_line.h"
#include "views/puzzles/puzzle_list.h"
#include "views/settings/preferences_dialog.h"
#include "views/shell/help_commands.h"
#include "views/shell/input_guard.h"
#include "views/shell/play_commands.h"
#include "views/shell/stage.h"
#include "views/shell/start_commands.h"
#include "views/start/start_page.h"
#include "views/style/art.h"
#include "views/style/widgets.h"
#include "views/widgets/notice.h"
#include "views/widgets/problem_bar.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QTimer>

namespace tf {

Theme themeOf(const Preferences &preferences)
{
    Theme chosen = preferences.theme == Preferences::Theme::Light ? Theme::light() : Theme::dark();
    chosen.animates = preferences.animates;
    return chosen;
}

MainWindow::MainWindow(const Catalog &catalog, QList<GameUi> uis,
                       const WindowControllers &controllers, Seed seed)
    : m_catalog(catalog), m_uis(std::move(uis)), m_client(controllers.client),
      m_document(controllers.document), m_launcher(controllers.launcher),
      m_puzzles(controllers.puzzles), m_profile(controllers.profile),
      m_files(m_document, m_launcher, *this), m_setups(catalog, m_uis, m_launcher, *this),
      m_studies(catalog, m_uis, controllers, *this), m_commands(*this),
      m_networkPrompts(catalog, controllers, m_commands, *this), m_notice(new Notice(this)),
      m_stage(new Stage(catalog, m_uis, controllers, *m_notice, seed)),
      m_commandLine(new CommandLine), m_networkProblem(new ProblemBar("networkProblem")),
      m_ratedOffer(new RatedOffer(m_client)),
      m_clubPrompts(catalog, m_uis, controllers, m_commands, *m_stage)
{
    setWindowIcon(logoIcon());
    setCentralWidget(underBars(new CoachView(m_stage, controllers)));
    setAcceptDrops(true);

    auto *history =
        new HistoryPanel(m_client, controllers.timeline,
                         {m_commands.stepBack, m_commands.replay, m_commands.stepForward});
    m_docks = std::make_unique<PanelDocks>(
        *this, GamePage::Panel{"history", tr("History"), Qt::RightDockWidgetArea,
                               besideReview(aboveChat(history), controllers)});

    createStatusBar(controllers.advisor);
    connectCommandLine(*m_commandLine, m_commands, m_client, *m_stage);
    connectStartPage(*m_stage, m_commands, m_launcher, m_setups);
    addCampaignCommands(catalog, m_uis, m_commands, *m_stage);
    connectStage(controllers.advisor);
    connectGameCommands();
    connectPlayCommands(m_commands, controllers, *m_stage, *m_ratedOffer);
    connectHelpCommands(catalog, m_uis, m_commands, controllers, *m_stage, *this);
    connectWindowCommands();
    connectStudies();
    connectAchievements(controllers.achievements);
    connect(&m_document, &Document::fileChanged, this, &MainWindow::refreshTitle);
    // A game that stops behind the start page now waits under Continue.
    connect(
        &m_launcher, &Launcher::unattendedGameChanged, this,
        [this, &kept = controllers.keptGames] {
            if (!m_launcher.unattendedGame() && m_stage->startPage().isVisible())
                kept.reload();
        },
        Qt::QueuedConnection);
    connect(&m_launcher, &Launcher::failed, m_notice, &Notice::warn);
    connect(&m_clubPrompts, &ClubPrompts::called, this, &MainWindow::callUser);
    connect(&m_files, &FilePrompts::failed, m_notice, &Notice::warn);
    connect(&m_files, &FilePrompts::saved, m_notice, &Notice::tell);

    m_stage->setFocus();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resizeWithinScreen(*this, {1280, 800});
    refreshTitle();
}

MainWindow::~MainWindow()
{
    m_docks.reset(); // The panels read their pages' models, which go with the stage.
}

void MainWindow::setNetworkProblem(const QString &problem)
{
    m_networkProblem->setProblem(problem);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    const QByteArray geometry = saveGeometry();
    event->setAccepted(m_studies.closeAll() && m_setups.closeArena() && mayDropProgress()
                       && m_clubPrompts.mayQuit() && m_launcher.close());
    if (event->isAccepted())
        QSettings().setValue("geometry", geometry);
}

/// A game that the profile lacks has its autosave, but these have no other copy.
bool MainWindow::mayDropProgress()
{
    if (m_profile.hasUnstoredProgress())
        m_profile.waitUntilStored(std::chrono::seconds(1));
    return !m_profile.hasUnstoredProgress()
           || confirms(*this, tr("Quit?"),
                       tr("Your latest progress is not recorded yet, and would be lost. Quit all "
                          "the same?"));
}

void MainWindow::resizeEvent(QResizeEvent *event)
{
    QMainWindow::resizeEvent(event);
    m_notice->place();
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
        m_launcher.open(path);
    });
}

void MainWindow::connectStage(const Advisor &advisor)
{
    connect(m_stage, &Stage::pageCreated, this,
            [this, &advisor](const QString &gameId, GamePage &page) {
                m_docks->add(gameId, page.createPanels());
                page.board().showMarks(advisor.marks);
                connect(&advisor, &Advisor::hintChanged, &page,
                        [&advisor, &page] { page.suggest(advisor.plannedOrders()); });
            });
    connect(m_stage, &Stage::screenChanged, new InputGuard(this), &InputGuard::arm);
    connect(m_stage, &Stage::gameShown, this, [this](const Game *game) {
        // The docks are measured and restored with the same bars around them, or they would creep.
        if (game)
            statusBar()->show();
        // Or the docks would be added to the start page's width.
        m_stage->parentWidget()->layout()->activate();
        centralWidget()->layout()->activate();
        m_docks->showFor(game ? game->id : QString());
        m_commands.setPageActions(game ? m_stage->page()->actions() : QList<QAction *>(),
                                  m_docks->toggleActions());
        m_commandLine->clear();
        m_commandLine->setPlaceholderText(game ? tr("Type %1…").arg(game->sampleActions)
                                               : QString());
        statusBar()->setVisible(game != nullptr);
        refreshTitle();
    });
}

QWidget *MainWindow::aboveChat(QWidget *history)
{
    auto *splitter = new QSplitter(Qt::Vertical);
    auto *chat = new ChatPanel(m_client);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(history);
    splitter->addWidget(chat);
    splitter->setSizes({height(), height()});
    connect(chat, &ChatPanel::left, this, [this] { m_stage->setFocus(); });
    connect(chat, &ChatPanel::missed, m_notice, &Notice::tell);
    on(m_commands.chat, [chat, splitter] {
        for (QWidget *holder = splitter; holder != splitter->window();
             holder = holder->parentWidget())
            holder->show();
        chat->setFocus();
    });
    return splitter;
}

QWidget *MainWindow::besideReview(QWidget *history, const WindowControllers &controllers)
{
    auto *tabs = new ReviewTabs(history, controllers);
    connect(tabs, &ReviewTabs::linesRequested, &m_studies, &StudyPrompts::analyseLines);
    connect(tabs, &ReviewTabs::reviewShown, this,
            [this] { m_docks->widenShared(fontMetrics().height() * 17); });
    connect(tabs, &ReviewTabs::reviewHidden, this, [this] {
        m_docks->restoreShared();
        m_stage->setFocus();
    });
    on(m_commands.chat, [tabs] { tabs->setCurrentIndex(0); });
    return tabs;
}

QWidget *MainWindow::underBars(QWidget *board)
{
    auto *autosave = new ProblemBar("autosaveProblem", m_commands.saveAs);
    connect(&m_document, &Document::autosaveProblemChanged, autosave, &ProblemBar::setProblem);
    auto *file = new ProblemBar("fileProblem");
    connect(&m_launcher, &Launcher::warned, file, &ProblemBar::setProblem);
    connect(&m_document, &Document::left, file, &QWidget::hide);

    auto *holder = new QWidget;
    auto *layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (ProblemBar *bar : {autosave, m_networkProblem, file})
        layout->addWidget(bar);
    layout->addWidget(createProfileBars(m_profile, *m_notice));
    layout->addWidget(new ResignationOffer(m_client));
    layout->addWidget(m_ratedOffer);
    auto *hosting = new HostingBar(m_launcher);
    connect(hosting, &HostingBar::called, this, &MainWindow::callUser);
    layout->addWidget(hosting);
    layout->addWidget(new PresenceBar(m_client, *m_commands.lobby));
    layout->addWidget(new SeatBar(m_client));
    auto *mission = new MissionBar(m_client, m_launcher);
    connect(mission, &MissionBar::campaignRequested, m_stage, &Stage::showCampaign);
    layout->addWidget(mission);
    // Who would win the game says nothing of a mission's own goal.
    connect(&m_client, &Client::opened, this, [this] {
        for (QWidget *line : findChildren<QWidget *>("predictedResult"))
            line->setVisible(!m_client.progress().mission);
    });
    layout->addWidget(board, 1);
    return holder;
}

void MainWindow::createStatusBar(const Advisor &advisor)
{
    auto *statusLine = new StatusLine(m_client, advisor);
    connect(m_stage, &Stage::promptChanged, statusLine, &StatusLine::setPrompt);
    connect(statusLine, &StatusLine::detailMoved, m_notice, &Notice::place);
    m_notice->setArea([this, statusLine] {
        const QRect foot(width() / 8, height() - 6 * Theme::space, width() * 3 / 4,
                         5 * Theme::space);
        return statusBar()->isHidden()
                   ? foot
                   : statusLine->detailArea().translated(statusLine->mapTo(this, QPoint()));
    });

    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(0, 0, Theme::space, 0);
    statusBar()->addPermanentWidget(statusLine, 1);
    statusBar()->addPermanentWidget(createSpeedBox(m_client));
    for (QAction *action : {m_commands.stepThroughHint, m_commands.playHint, m_commands.moveNow,
                            m_commands.playFromHere, m_commands.toPresent}) {
        QToolButton *button = actionButton(action, Qt::ToolButtonTextBesideIcon);
        statusBar()->addPermanentWidget(button);
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }
    statusBar()->addPermanentWidget(m_commandLine);
    statusBar()->hide();
}

void MainWindow::connectGameCommands()
{
    for (QAction *action : {m_commands.newGame, m_commands.rules})
        on(action, [this] { m_setups.showSetupDialog(m_launcher.currentSetup()); });
    on(m_commands.host, [this] { m_setups.showHostDialog(); });
    on(m_commands.rematch, [this] { m_launcher.startRematch(); });
    on(m_commands.open, [this] { m_files.chooseAndOpen(); });
    m_files.offerRecentFilesIn(*m_commands.recentFiles);
    on(m_commands.save, [this] { m_files.save(); });
    on(m_commands.saveAs, [this] { m_files.saveAs(); });
    on(m_commands.exportPage, [this] { m_files.exportPage(); });
    on(m_commands.closeGame, [this] {
        if (m_stage->page())
            m_launcher.putAside();
        else
            m_stage->showInsteadOfGame(&m_stage->startPage());
    });
}

void MainWindow::connectWindowCommands()
{
    on(m_commands.quit, [this] { close(); });
    on(m_commands.typeAction, [this] {
        m_commandLine->setFocus(Qt::ShortcutFocusReason);
        m_commandLine->selectAll();
    });
    on(m_commands.resetLayout, [this] { m_docks->resetLayout(); });
    on(m_commands.fullScreen, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    on(m_commands.preferences, [this] { editPreferences(); });
    on(m_commands.mute, [this](bool isMuted) {
        Preferences edited = Preferences::load();
        edited.loudness.isMuted = isMuted;
        emit preferencesEdited(edited);
    });
    on(m_commands.record, [this] { showRecords(m_catalog, m_uis, m_profile, m_puzzles, *this); });
    on(m_commands.library, [this] {
        showLibrary(m_catalog, m_profile, m_launcher, {m_commands.replay, m_commands.review},
                    *this);
    });
    on(m_commands.exportProfile, [this] { exportProfile(m_profile, *this); });
    on(m_commands.importProfile, [this] { importProfile(m_profile, *this); });
    on(m_commands.arena, [this] { m_setups.showArena(); });
}

void MainWindow::connectStudies()
{
    m_ratedOffer->guard(m_commands.analyse, [this] { m_studies.analyseGame(); });
    m_ratedOffer->guard(m_commands.editPosition, [this] { m_studies.editGame(); });
    on(m_commands.dailyPuzzle, [this] { m_puzzles.startToday(); });
    on(m_commands.puzzles, [this] { showPuzzleList(m_puzzles, *this); });
    connect(&m_setups, &SetupPrompts::editorRequested, &m_studies, &StudyPrompts::editBeginning);
    connect(&m_studies, &StudyPrompts::failed, m_notice, &Notice::warn);
    connect(&m_studies, &StudyPrompts::noticed, m_notice, &Notice::tell);
}

void MainWindow::connectAchievements(const Achievements &achievements)
{
    new AwardToast(achievements, *this);
    on(m_commands.achievements,
       [this, &achievements] { showAchievements(m_catalog, achievements, *this); });
}

void MainWindow::showPreferences(const Preferences &preferences)
{
    m_commands.mute->setChecked(preferences.loudness.isMuted);
}

void MainWindow::callUser(const QString &news)
{
    if (isActiveWindow())
        return;
    QApplication::alert(this);
    emit notificationDue(news);
}

void MainWindow::refreshTitle()
{
    QStringList parts{tr("Three Fronts")};
    if (const Game *game = m_client.setup().game) {
        const Preset *preset = game->schema.presetWith(m_client.setup().rules);
        const QString &title = m_client.progress().title;
        parts.prepend(
            title.isEmpty()
                ? tr("%1, %2 rules").arg(game->title, preset ? preset->label : tr("custom"))
                : title);
    }
    if (!m_document.path().isEmpty())
        parts.prepend(QFileInfo(m_document.path()).fileName().replace("[*]", "[*][*]"));
    parts.first() += "[*]";
    setWindowTitle(parts.join(" – "));
    setWindowModified(m_document.isModified());
}

void MainWindow::editPreferences()
{
    auto *dialog = new PreferencesDialog(Preferences::load(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &PreferencesDialog::changed, this, &MainWindow::preferencesEdited);
    dialog->open();
}

} // namespace tf
