#pragma once

#include "model/core/puzzle.h"

namespace tf::betelgeuse {

/// As Puzzler::find(). Each has only the first letter of its id.
QList<Puzzle> findPuzzles(const Game &game, Seed seed,
                          const std::function<void(int, int)> &onProgress);

} // namespace tf::betelgeuse
