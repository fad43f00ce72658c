#pragma once

#include "model/games/betelgeuse/campaign/goal.h"
#include "model/games/betelgeuse/rules/state.h"

namespace tf::betelgeuse {

/// The best of so many attempts from this start, with the rivals' actions. It knows the dice, but
/// shuns plans that rest on winning a battle against the odds.
QStringList solveMission(const Mission &mission, const Goal &goal, const State &start, Seed seed,
                         int attempts);

} // namespace tf::betelgeuse
