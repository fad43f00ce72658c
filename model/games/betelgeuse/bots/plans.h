#pragma once

#include "model/games/betelgeuse/bots/strategist.h"

namespace tf::betelgeuse {

/// The strategist's own plan first; then what it would do in other moods, doing nothing, and
/// throwing the largest garrison at each near star.
std::vector<Strategist::Orders> plansToCompare(const Sky &sky, const Rules &rules, int seat,
                                               Strategist &strategist);

} // namespace tf::betelgeuse
