#pragma once

#include "model/core/puzzle.h"
#include "model/statistics/puzzle_rating.h"

// The user's own blunders, as puzzles that come back at growing intervals.

namespace tf {

class ProfileStore;

/// Those of the latest reviewed games, the newest first. They are not rated.
QList<Puzzle> recentBlunders(ProfileStore &store, const Catalog &catalog);

/// When one is next to be asked, which is today if it never has been. Nothing once it is learnt.
std::optional<QDate> dueDateOf(const Puzzle &blunder, const QList<PuzzleTry> &tries, QDate today);

} // namespace tf
