#pragma once

#include "model/games/betelgeuse/bots/planner.h"

namespace tf::betelgeuse {

/// `master`'s plan for the seat to move, with the largest launch first. The planner proposes a few,
/// and trials against sampled rivals and hidden garrisons choose among them. It leaves a share of
/// the budget for each launch, since a bot is asked again after every one.
Plan searchPlans(const View &view, Budget &budget, Random random,
                 const learning::Network &network = builtInNetwork());

} // namespace tf::betelgeuse
