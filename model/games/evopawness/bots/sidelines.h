#pragma once

#include "model/games/evopawness/rules/board.h"

namespace tf::evopawness {

/// The second-best first actions of `rebalanced`, and nothing on any other board. The best leads to
/// a race for the STEP rune that is all but forced, so noise alone cannot vary that opening.
ActionList sidelinesFrom(const Board &board, const Rules &rules);

} // namespace tf::evopawness
