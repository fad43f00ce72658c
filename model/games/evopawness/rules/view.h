#pragma once

#include "model/games/evopawness/rules/board.h"

namespace tf::evopawness {

/// Both seats see the whole board. Only the dice, and so future runes, are hidden.
struct View
{
    Rules rules;
    Board board;

    bool operator==(const View &) const = default;
};

} // namespace tf::evopawness
