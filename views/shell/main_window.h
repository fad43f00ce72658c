#pragma once

#include "controllers/coach/record_keeper.h"
#include "controllers/library/preferences.h"
#include "controllers/play/timeline.h"
#include "views/shell/commands.h"
#include "views/shell/launcher.h"
#include "views/shell/panel_docks.h"

#include <QAction>
#include <QMainWindow>

namespace tf {

class CoachView;
class CommandLine;
class Stage;
class StatusLine;

/// The shell around every game: it owns the controllers, and connects them to the menus and the
/// stage.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Apply the theme first: widgets size themselves by its font.
    MainWindow(const Catalog &catalog, QList<GameUi> uis,
               const std::function<Seed()> &newSeed = freshSeed);
    ~MainWindow() override;

    GameController &controller() { return m_controller; }
    Document &document() { return m_document; }
    void start(const Setup &setup) { m_launcher.start(setup); }
    void openFile(const QString &path) { m_files.open(path); }

protected:
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    template <class Handler>
    void on(QAction *action, Handler handler)
    {
        connect(action, &QAction::triggered, this, handler);
    }
    void createStatusBar();
    void connectStage();
    void connectGameCommands();
    void connectTimelineCommands();
    void connectWindowCommands();
    void connectHelpCommands();

    void refresh();
    void refreshStatus();
    void refreshTitle();
    void playTyped(const QString &action);
    bool mayTakeBackTo(int cursor);
    void goTo(int cursor);
    void resign();
    void editPreferences();

    const Catalog &m_catalog;
    QList<GameUi> m_uis;
    GameController m_controller;
    RecordKeeper
        m_recordKeeper; ///< Before the stage, so that the banner finds the result recorded.
    Timeline m_timeline;
    Document m_document;
    FilePrompts m_files;
    Launcher m_launcher;
    Commands m_commands;
    std::unique_ptr<PanelDocks> m_docks;
    Stage *m_stage;
    CoachView *m_coach;
    StatusLine *m_statusLine;
    CommandLine *m_commandLine;
};

/// Applies the look that the preferences ask for.
void applyLook(const Preferences &preferences);

} // namespace tf
