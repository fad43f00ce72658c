#pragma once

#include "model/games/battleship/rules/view.h"

namespace tf::battleship {

/// A rough chance that the seat sinks the other fleet first, from what both seats know.
double winningChance(const View &view, int seat);

} // namespace tf::battleship
