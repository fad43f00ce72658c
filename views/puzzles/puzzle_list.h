#pragma once

#include "controllers/puzzles/puzzle_run.h"

class QWidget;

namespace tf {

/// Opens the hub, which has every way to a puzzle.
void showPuzzleList(PuzzleRun &run, QWidget &window);

} // namespace tf
