#pragma once

#include "controllers/settings/preferences.h"
#include "views/play/panel_docks.h"
#include "views/play/window_controllers.h"
#include "views/shell/club_prompts.h"
#include "views/shell/commands.h"
#include "views/shell/file_prompts.h"
#include "views/shell/network_prompts.h"
#include "views/shell/setup_prompts.h"
#include "views/shell/study_prompts.h"
#include "views/style/theme.h"

#include <QAction>
#include <QMainWindow>

namespace tf {

class CommandLine;
class Notice;
class ProblemBar;
class RatedOffer;
class Stage;

/// The shell around every game: the menus, the stage, the panels and the status bar.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Apply the theme first: widgets size themselves by its font. The seed is for what pages
    /// suggest.
    MainWindow(const Catalog &catalog, QList<GameUi> uis, const WindowControllers &controllers,
               Seed seed);
    ~MainWindow() override;

    /// Shows why a network game would not wait under Continue, until it is given an empty problem.
    void setNetworkProblem(const QString &problem);
    void showPreferences(const Preferences &preferences);
    void offerToJoin(const QString &invite) { m_networkPrompts.offerToJoin(invite); }

signals:
    void preferencesEdited(const tf::Preferences &preferences);
    void notificationDue(const QString &text);

protected:
    void closeEvent(QCloseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    template <class Handler>
    void on(QAction *action, Handler handler)
    {
        connect(action, &QAction::triggered, this, handler);
    }

    QWidget *underBars(QWidget *board);
    QWidget *aboveChat(QWidget *history);
    QWidget *besideReview(QWidget *history, const WindowControllers &controllers);
    void createStatusBar(const Advisor &advisor);
    void connectStage(const Advisor &advisor);
    void connectGameCommands();
    void connectWindowCommands();
    void connectStudies();
    void connectAchievements(const Achievements &achievements);
    bool mayDropProgress();
    /// For news that the window shows too, in case the user is in another program.
    void callUser(const QString &news);
    void refreshTitle();
    void editPreferences();

    const Catalog &m_catalog;
    QList<GameUi> m_uis;
    Client &m_client;
    Document &m_document;
    Launcher &m_launcher;
    PuzzleRun &m_puzzles;
    Profile &m_profile;
    FilePrompts m_files;
    SetupPrompts m_setups;
    StudyPrompts m_studies;
    Commands m_commands;
    NetworkPrompts m_networkPrompts;
    std::unique_ptr<PanelDocks> m_docks;
    Notice *m_notice;
    Stage *m_stage;
    CommandLine *m_commandLine;
    ProblemBar *m_networkProblem;
    RatedOffer *m_ratedOffer;
    ClubPrompts m_clubPrompts;
};

Theme themeOf(const Preferences &preferences);

} // namespace tf
