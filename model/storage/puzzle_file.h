#pragma once

#include "model/core/puzzle.h"

namespace tf {

/// One line of `threefronts-cli puzzles --json`.
QByteArray encodePuzzle(const Puzzle &puzzle);
/// The same as `resources/puzzles` has it, without whatever is as usual.
QByteArray encodeCompactPuzzle(const Puzzle &puzzle);
Expected<Puzzle> decodePuzzle(const QByteArray &line, const Game &game);

/// Those that come with the program. Reading them takes a moment.
QList<Puzzle> shippedPuzzles(const Game &game);
QList<Puzzle> shippedPuzzles(const Catalog &catalog);

} // namespace tf
