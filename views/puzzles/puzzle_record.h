#pragma once

#include "controllers/puzzles/puzzle_book.h"

// How the user has done at the puzzles, in words.

namespace tf {

/// Such as "3 days in a row".
QString dailyStreakText(const PuzzleBook &book);
/// That streak, and the longest.
QString dailyRecordText(const PuzzleBook &book);
/// The rating, the puzzles solved, and the best Streak and Storm.
QString puzzleRecordText(const PuzzleBook &book, const Game &game);

} // namespace tf
