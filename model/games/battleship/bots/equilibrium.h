#pragma once

#include "model/games/battleship/bots/prior.h"

namespace tf::battleship {

/// The cells between a ship and the nearest coast: beside it, and beyond its ends.
struct Distances
{
    int side = 0;
    int end = 0;
};

Distances distancesToCoast(const Ship &ship, const Rules &rules);

/// How a good hider weighs a ship's places, by their distances from the coast. Against a shooter
/// that expects these weights, no kind of place is much better than another.
struct HidingWeights
{
    static constexpr int lengths = 5; ///< Longer ships count as this long.
    static constexpr int distances = 3;
    static constexpr int kinds = lengths * distances * distances;

    /// By length, then by the cells from its side to the coast, then by those from its end.
    static int kindOf(const Ship &ship, const Rules &rules);
    /// Those that were fitted to the preset that is most like these rules.
    static HidingWeights fittedFor(const Rules &rules);

    Prior prior(const Rules &rules) const;

    std::array<double, kinds> places{}; ///< As natural logarithms.
};

} // namespace tf::battleship
