#pragma once

#include "model/games/betelgeuse/rules/table.h"

#include <optional>

namespace tf::betelgeuse {

/// The star that costs least, the lowest number winning ties; noStar if the seat owns them all.
template <class Cost>
int cheapestTarget(const Sky &sky, int seat, Cost cost)
{
    int best = noStar;
    for (int star = 0; star < sky.starCount(); ++star) {
        if (sky.stars[star].owner != seat && (best == noStar || cost(star) < cost(best)))
            best = star;
    }
    return best;
}

/// What the original game's bot does with one of its stars in one turn.
std::optional<Launch> impulseOf(int from, const Sky &sky, const Rules &rules, Random random);
/// The same for all of a seat's stars.
Orders impulsesOf(const Sky &sky, const Rules &rules, int seat, const Random &random);

} // namespace tf::betelgeuse
