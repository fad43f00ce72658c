#pragma once

#include "model/core/bot.h"
#include "model/games/betelgeuse/rules/view.h"

namespace tf::betelgeuse {

/// Any legal order for the seat to move.
Action randomOrder(const View &view, Random &random);

/// A bot's next order. Below `master`, each call plans what is left of the turn afresh.
Decision<Action> decide(const View &view, const Thinking &thinking);

} // namespace tf::betelgeuse
