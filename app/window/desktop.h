#pragma once

#include "controllers/session/record_keeper.h"
#include "controllers/table/local_game.h"
#include "views/play/soundtrack.h"
#include "views/shell/main_window.h"
#include "views/style/latin_shortcuts.h"
#include "views/style/screen_reader.h"

namespace tf {

/// The desktop program put together: a host, its client, the controllers around them, and a window.
struct Desktop
{
    using Connect = std::function<std::unique_ptr<Client>(LocalGame &)>;

    /// `connect` makes the window's client; with none, it calls the host directly.
    explicit Desktop(const std::function<Seed()> &newSeed = freshSeed, const Connect &connect = {});

    void setPace(Pace pace);

    Profile profile;
    LocalGame game;
    Document document;
    NetworkPlay network;
    std::unique_ptr<Client> client;
    RecordKeeper recordKeeper;
    Launcher launcher;
    Timeline timeline;
    Advisor advisor;
    ReviewRun review;
    MistakeDrill drill;
    PuzzleRun puzzles;
    AnalysisBoard analysis;
    KeptGames keptGames;
    Soundtrack soundtrack;
    MainWindow window;
    LatinShortcuts latinShortcuts;
    CurrentItemAnnouncer currentItemAnnouncer;
};

} // namespace tf
