#pragma once

#include "model/games/evopawness/rules/board.h"

namespace tf::evopawness {

/// The number of action sequences of exactly this length. The runes must not be random.
quint64 perft(const Board &board, const Rules &rules, int depth);

} // namespace tf::evopawness
