#pragma once

#include "model/base/random.h"
#include "model/games/betelgeuse/rules/sky.h"

namespace tf::betelgeuse {

/// The stars at the start, homes first and then any giant. Saves replay through this, so it is part
/// of their format.
std::vector<Star> createStars(const Rules &rules, const Dice &dice);

} // namespace tf::betelgeuse
