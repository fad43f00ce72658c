#pragma once

#include "model/core/random.h"
#include "model/games/evopawness/bots/network.h"

namespace tf::evopawness {

/// A board from self-play, and what it proved to be worth to the seat to move.
struct Example
{
    std::array<Features::List, 2> sides; ///< The mover's first.
    float utility = 0;
};

/// Plays one game, under a preset or under rules changed at random, with so many nodes an action.
std::vector<Example> playForExamples(const Network &network, qint64 nodes, Random random);

} // namespace tf::evopawness
