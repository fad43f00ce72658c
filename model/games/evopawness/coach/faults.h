#pragma once

#include "model/core/coach.h"
#include "model/games/evopawness/rules/board.h"

#include <vector>

namespace tf::evopawness {

/// The plainest of the game's ideas that shows in one line and not in the other, as the rules play
/// them out. Empty if there is none.
Reason reasonForFault(const std::vector<Action> &played, const std::vector<Action> &better,
                      const Board &board, const Rules &rules);

/// For an action that drops a piece in a game that is lost, or else won, all the same.
Reason reasonForSlip(Action action, bool isLost, const Board &board, const Rules &rules);

} // namespace tf::evopawness
