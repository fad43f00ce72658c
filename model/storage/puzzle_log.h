#pragma once

#include "model/statistics/puzzle_rating.h"

#include <optional>

namespace tf {

/// One line of the `puzzles.jsonl` that came before the profile, unless it makes no sense.
std::optional<PuzzleTry> parsePuzzleTry(const QByteArray &line);

} // namespace tf
