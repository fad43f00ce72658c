#pragma once

#include "model/core/bot.h"
#include "model/games/betelgeuse/rules/view.h"

namespace tf::betelgeuse {

// Both take the view of the seat to move. Given a time, they think for a fixed number of nodes
// with a fixed seed instead, so that a hint and a review always agree about a position.

/// The next order of `master`'s plan.
Action adviceFor(const View &view, const Thinking &thinking);

/// The advice that an order passed over.
struct Improvement
{
    Action action;
    double gain = 0; ///< In the chance of winning.
    Orders plan;     ///< The rest of the advised turn, from that action on.
};

/// Nothing if the order is part of the advised plan. It assumes that the rest of the turn is played
/// well.
std::optional<Improvement> improveOn(const Action &action, const View &view,
                                     const Thinking &thinking);

} // namespace tf::betelgeuse
