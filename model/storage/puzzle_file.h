#pragma once

#include "model/core/puzzle.h"

namespace tf {

/// One line of `threefronts-cli puzzles --json`.
QByteArray encodePuzzle(const Puzzle &puzzle);
Expected<Puzzle> decodePuzzle(const QByteArray &line, const Game &game);

/// Those that come with the program, the easiest first.
QList<Puzzle> shippedPuzzles(const Game &game);

} // namespace tf
