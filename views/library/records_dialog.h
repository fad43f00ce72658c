#pragma once

#include "controllers/profile/profile.h"
#include "views/board/game_page.h"

class QWidget;

namespace tf {

class PuzzleRun;

void showRecords(const Catalog &catalog, const QList<GameUi> &uis, Profile &profile,
                 PuzzleRun &puzzles, QWidget &window);

} // namespace tf
