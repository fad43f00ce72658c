#pragma once

#include "model/games/battleship/bots/explanations.h"
#include "model/games/battleship/bots/prior.h"

namespace tf::battleship {

/// For each untouched placement of each squadron, a weight.
using PlacementWeights = std::vector<std::vector<double>>;

/// The prior's weight for each placement, times the chance that it leaves room for the other
/// untouched ships. That is why ships are likelier at the edge, where they are less in the way,
/// than they seem alone.
PlacementWeights crowdingWeights(const Knowledge &known, const Prior &prior,
                                 const Explanation &likeliest, Budget &budget);

} // namespace tf::battleship
