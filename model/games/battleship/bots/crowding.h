#pragma once

#include "model/games/battleship/bots/explanations.h"

namespace tf::battleship {

/// For each untouched placement of each squadron, a weight.
using PlacementWeights = std::vector<std::vector<double>>;

/// The chance that each placement leaves room for the other untouched ships, up to a factor.
/// It is why ships are likelier at the edge, where they are less in the way, than they seem alone.
PlacementWeights crowdingWeights(const Knowledge &known, const Explanation &likeliest,
                                 Budget &budget);

} // namespace tf::battleship
