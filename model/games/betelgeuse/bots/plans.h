#pragma once

#include "model/base/random.h"
#include "model/games/betelgeuse/bots/situation.h"
#include "model/games/betelgeuse/bots/strategist.h"

namespace tf::betelgeuse {

/// The strategist's own plan first; then what it would do in other styles, doing nothing, and
/// throwing the largest garrison at each near star.
std::vector<Orders> plansToCompare(const Sky &sky, const Rules &rules, int seat,
                                   Strategist &strategist);

/// Leaves out attacks that could only lose ships at a bad rate. The network hardly tells one from
/// passing, and in a long deadlock they would add up to a lost game.
Orders withoutFutileAttacks(Orders orders, const Situation &situation, const Rules &rules);

/// Anything from rash to timid.
Style randomStyle(Random &random);

} // namespace tf::betelgeuse
