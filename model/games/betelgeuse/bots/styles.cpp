#include "model/games/betelgeuse/bots/styles.h"

#include <algorithm>
#include <cmath>

namespace tf::betelgeuse {

Style randomStyle(Random &random)
{
    const auto between = [&](double low, double high) {
        return std::lerp(low, high, random.fraction());
    };
    const double caution = between(-0.4, 0.6);
    const double fear = between(0.5, 1.7);
    return {.neutralMargin = caution + between(0, 1.1),
            .enemyMargin = caution + between(0, 1.1),
            .lastStarMargin = caution + between(-0.7, 0.7),
            .marginCutWhenBehind = between(0, 0.9),
            .marginAddedWhenAhead = between(0, 0.7),
            .fullMargin = between(1, 3),
            .reserveShare = fear * between(0.6, 1.2),
            .onlyStarReserveShare = fear * between(0.6, 1.3),
            .helpShare = between(0, 1),
            .reinforcementShare = between(0, 1.4),
            .defenceFactor = between(1, 2.2),
            .keptReserveShare = std::clamp(between(-0.6, 1.6), 0.0, 1.0),
            .raidShare = std::max(0.0, between(-0.3, 0.5)),
            .enemyStarWorth = between(1, 4),
            .giantWorth = between(1, 8),
            .costOfWaiting = between(1, 8),
            .advanceThreshold = between(1, 1.6)};
}

} // namespace tf::betelgeuse
