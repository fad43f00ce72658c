#pragma once

#include "controllers/puzzles/puzzle_run.h"

class QWidget;

namespace tf {

/// Lists every puzzle with how the user has done at it, and starts the one that is chosen.
void showPuzzleList(PuzzleRun &run, QWidget &window);

} // namespace tf
