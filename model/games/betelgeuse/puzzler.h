#pragma once

#include "model/core/puzzle.h"

namespace tf::betelgeuse {

/// Scenarios: the last few turns of a game, to be won against a set rival and set dice.
std::shared_ptr<const Puzzler> makePuzzler();

} // namespace tf::betelgeuse
