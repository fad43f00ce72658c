#pragma once

#include "model/games/betelgeuse/bots/planner.h"

namespace tf::betelgeuse {

/// `master`'s plan for what is left of the turn of the seat to move, with the largest launch first.
/// The planner proposes a few, and trials choose among them. In a simultaneous turn it fits them to
/// the rivals' own plans first, and draws one from the mixture that does best against those.
Plan searchPlans(const View &view, Budget &budget, Random random,
                 const learning::Network &network = builtInNetwork());

/// The same plan, and beside it other orders for the same position, evaluated as it was.
std::pair<Plan, Plan> searchPlansBeside(const Orders &orders, const View &view, Budget &budget,
                                        Random random);

/// What trials add to the difference between the network's merits of two plans. One that was
/// picked for its merit is seldom as good as it looks.
double correctionByTrials(const Plan &plan, const Plan &other, const View &view, Budget &budget,
                          Random random);

} // namespace tf::betelgeuse
