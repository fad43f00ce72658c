#pragma once

#include "model/core/random.h"
#include "model/games/betelgeuse/bots/strategist.h"

namespace tf::betelgeuse {

/// The strategist's own plan first; then what it would do in other styles, doing nothing, and
/// throwing the largest garrison at each near star.
std::vector<Orders> plansToCompare(const Sky &sky, const Rules &rules, int seat,
                                   Strategist &strategist);

/// Anything from rash to timid.
Style randomStyle(Random &random);

} // namespace tf::betelgeuse
