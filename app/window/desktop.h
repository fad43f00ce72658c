#pragma once

#include "app/window/game_uis.h"
#include "controllers/achievements/achievements.h"
#include "controllers/clubs/clubs.h"
#include "controllers/puzzles/puzzle_run.h"
#include "controllers/session/bot_memory.h"
#include "controllers/session/record_keeper.h"
#include "controllers/session/session.h"
#include "views/play/soundtrack.h"
#include "views/shell/main_window.h"
#include "views/style/latin_shortcuts.h"
#include "views/style/screen_reader.h"

namespace tf {

/// The desktop program put together: a table, its client, the controllers around them, and a
/// window.
struct Desktop
{
    explicit Desktop(const std::function<Seed()> &newSeed = freshSeed,
                     const Preferences &preferences = Preferences::load(),
                     const QList<GameUi> &uis = builtInGameUis());
    ~Desktop();

    void setPace(Pace pace);
    /// All but the theme, which is the application's.
    void follow(const Preferences &preferences);

    Profile profile;
    Achievements achievements;
    Clubs clubs;
    Table table;
    Screen screen;
    Document document;
    Session client;
    KeptGames keptGames;
    RecordKeeper recordKeeper;
    BotMemory botMemory;
    Launcher launcher;
    Timeline timeline;
    Advisor advisor;
    ReviewRun review;
    MistakeDrill drill;
    HabitRun habits;
    PuzzleRun puzzles;
    AnalysisBoard analysis;
    Soundtrack soundtrack;
    MainWindow window;
    LatinShortcuts latinShortcuts;
    CurrentItemAnnouncer currentItemAnnouncer;
};

} // namespace tf
