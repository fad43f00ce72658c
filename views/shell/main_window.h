#pragma once

#include "controllers/coach/record_keeper.h"
#include "controllers/document.h"
#include "controllers/preferences.h"
#include "controllers/timeline.h"
#include "views/shell/commands.h"
#include "views/shell/file_prompts.h"
#include "views/shell/panel_docks.h"

#include <QAction>
#include <QMainWindow>

class QStackedWidget;

namespace tf {

class CoachView;
class CommandLine;
class Curtain;
class Notice;
class ProgramPrompt;
class ResultBanner;
class StartPage;
class StatusLine;

/// The shell around every game: it connects the controller to the current page and the menus.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Apply the theme first: widgets size themselves by its font.
    MainWindow(const Catalog &catalog, QList<GameFront> fronts,
               std::function<Seed()> newSeed = freshSeed);
    ~MainWindow() override;

    GameController &controller() { return m_controller; }
    Document &document() { return m_document; }
    /// Starts a game, once the user has agreed to leave the current one.
    void start(const Setup &setup);
    void openFile(const QString &path) { m_files.open(path); }

protected:
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void createStartPage();
    void createStatusBar();
    void connectGameCommands();
    void connectTimelineCommands();
    void connectWindowCommands();
    void connectHelpCommands();
    template <class Handler>
    void on(QAction *action, Handler handler)
    {
        connect(action, &QAction::triggered, this, handler);
    }

    GamePage *pageFor(const Game &game);
    void showPage(const Game *game);
    void present(const Frame &frame);
    void refresh();
    void refreshStatus();
    void refreshTitle();

    bool report(const Status &status);
    void playTyped(const QString &action);
    bool mayTakeBackTo(int cursor);
    void goTo(int cursor);
    void resign();
    void startAnew(Setup setup);
    void startTutorial(const Game &game);
    void showArena();
    Setup currentSetup() const;
    void editSetup(const Game *game = nullptr);
    void editPreferences();

    const Catalog &m_catalog;
    QList<GameFront> m_fronts;
    std::function<Seed()> m_newSeed;
    GameController m_controller;
    RecordKeeper m_recordKeeper; ///< Early, so that the banner finds the result recorded.
    Timeline m_timeline;
    Document m_document;
    FilePrompts m_files;
    Commands m_commands;
    std::unique_ptr<PanelDocks> m_docks;
    QMap<QString, GamePage *> m_pages;
    GamePage *m_page = nullptr; ///< Null on the start page.
    bool m_isLookingBack = false;
    QStackedWidget *m_screens;
    CoachView *m_coach;
    StartPage *m_startPage;
    ResultBanner *m_banner;
    Curtain *m_curtain;
    ProgramPrompt *m_programPrompt;
    Notice *m_notice;
    StatusLine *m_statusLine;
    CommandLine *m_commandLine;
};

/// Applies the look that the preferences ask for.
void applyLook(const Preferences &preferences);

} // namespace tf
