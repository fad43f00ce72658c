#pragma once

#include "controllers/profile/profile.h"
#include "controllers/session/launcher.h"

class QAction;
class QWidget;

namespace tf {

/// The window's commands for a game that the library has just opened.
struct LibraryCommands
{
    QAction *replay = nullptr;
    QAction *review = nullptr;
};

/// Lists the finished games, to be searched, sorted, replayed, reviewed, exported and deleted.
void showLibrary(const Catalog &catalog, Profile &profile, Launcher &launcher,
                 const LibraryCommands &commands, QWidget &window);

} // namespace tf
