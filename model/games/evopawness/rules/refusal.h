#pragma once

#include "model/base/expected.h"
#include "model/games/evopawness/rules/board.h"

namespace tf::evopawness {

/// Accepts exactly Board::legalActions(), and says why anything else is refused.
Status checkAction(const Board &board, const Rules &rules, Action action);

/// Reads lower-case text, and refuses an action that does not pass that check.
Expected<Action> parseLegalAction(const QString &text, const Board &board, const Rules &rules);

} // namespace tf::evopawness
