#pragma once

#include "model/core/bot.h"
#include "model/games/betelgeuse/bots/duelist.h"

namespace tf::betelgeuse {

/// The best of several of the duelist's plans for the seat to move, once the rival's answers to
/// each have been tried.
Duelist::Plan deliberate(const View &view, Budget &budget, Random &random,
                         const learning::Network &network = builtInNetwork());

} // namespace tf::betelgeuse
