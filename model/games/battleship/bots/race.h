#pragma once

#include "model/games/battleship/battleship.h"

namespace tf::battleship {

/// A rough chance that the seat sinks the other fleet first, from what both seats know.
double winningChance(const Table &table, int seat);

} // namespace tf::battleship
