#pragma once

#include "model/core/bot.h"
#include "model/games/betelgeuse/rules/view.h"

namespace tf::betelgeuse {

/// An order that is clearly better than the one given.
struct Improvement
{
    Action action;
    double gain = 0; ///< In the chance of winning.
};

/// Takes the view of the seat to move. It assumes that the rest of the turn is played well.
std::optional<Improvement> improveOn(const Action &action, const View &view,
                                     const Thinking &thinking);

} // namespace tf::betelgeuse
