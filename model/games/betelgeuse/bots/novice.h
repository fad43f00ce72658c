#pragma once

#include "model/base/random.h"
#include "model/games/betelgeuse/rules/action.h"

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

/// The original game's bot asks each of its stars in turn whether it will launch. This is the first
/// that will, from `firstStar` on.
std::optional<Launch> nextNoviceLaunch(const Sky &sky, const Rules &rules, int seat,
                                       const Random &random, int firstStar);
/// All its launches of one turn.
Orders noviceOrders(const Sky &sky, const Rules &rules, int seat, const Random &random);

} // namespace tf::betelgeuse
