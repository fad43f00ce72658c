#pragma once

#include "model/core/bot.h"
#include "model/games/betelgeuse/rules/view.h"

namespace tf::betelgeuse {

/// `master`'s next order. It plans the whole turn, and with a memo it follows that plan for as long
/// as the game does.
Decision<Action> playAsMaster(const View &view, const Thinking &thinking);

} // namespace tf::betelgeuse
