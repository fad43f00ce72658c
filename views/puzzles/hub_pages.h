#pragma once

#include "controllers/puzzles/puzzle_run.h"

// The pages of the puzzles' hub. Each closes its window when it starts a puzzle.

class QWidget;

namespace tf {

/// A tile for each way to play: the day's puzzle, rated ones, blunders, Streak, Storm, new seas.
QWidget *createModesPage(PuzzleRun &run);
/// A button for each theme, with how many of its puzzles have been solved.
QWidget *createThemesPage(PuzzleRun &run);
/// Every puzzle in a table, by game, theme and result.
QWidget *createBrowsingPage(PuzzleRun &run);

} // namespace tf
