#pragma once

#include "model/games/evopawness/rules/board.h"

namespace tf::evopawness {

/// The blind knight rush, which the levels are measured against. It walks one soldier forward,
/// makes it a knight, and rides at the king, whatever the enemy does. If the knight falls, the next
/// soldier does the same.
struct Rusher
{
    int file = 0;  ///< It takes the soldier nearest to this.
    int steps = 0; ///< The soldier walks so far, and on until there is the mana to evolve it.

    Action next(const Board &board, const Rules &rules) const;
};

} // namespace tf::evopawness
