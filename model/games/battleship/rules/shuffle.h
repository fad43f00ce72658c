#pragma once

#include "model/base/random.h"
#include "model/games/battleship/rules/ship.h"

namespace tf::battleship {

/// A legal layout, uniformly at random. For a fleet too crowded for that, a well-stirred one.
Layout shuffledFleet(const Rules &rules, Random &random);

} // namespace tf::battleship
