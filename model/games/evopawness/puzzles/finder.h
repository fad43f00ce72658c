#pragma once

#include "model/core/puzzle.h"
#include "model/games/evopawness/puzzles/problem.h"

namespace tf::evopawness {

/// As Puzzler::findMore(). Each new one has only the first letter of its id.
QList<Puzzle> findPuzzles(const Game &game, const QList<Puzzle> &known, int count, Seed seed,
                          const std::function<void(int, int)> &onProgress);

Expected<Problem> problemOf(const Puzzle &puzzle);

} // namespace tf::evopawness
