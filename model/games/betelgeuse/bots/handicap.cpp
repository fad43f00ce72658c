#include "model/games/betelgeuse/bots/handicap.h"

#include "model/core/attention.h"

namespace tf::betelgeuse {
namespace {

/// Meets the fleets that it can see, but hardly asks what the enemy might do next, and leaves idle
/// ships where they are.
constexpr Style skilledStyle{.neutralMargin = 1,
                             .enemyMargin = 1,
                             .lastStarMargin = 1,
                             .marginCutWhenBehind = 0,
                             .marginAddedWhenAhead = 0,
                             .fullMargin = 2,
                             .reserveShare = 0.2,
                             .onlyStarReserveShare = 0.2,
                             .reinforcementShare = 0,
                             .defenceFactor = 1.2,
                             .raidShare = 0,
                             .costOfWaiting = 8,
                             .advanceThreshold = 100};

constexpr std::array<Handicap, allLevels.size()> handicaps{{
    {.method = Method::Chance},
    {},
    {},
    {},
    {},
    {},
    {},
    {.method = Method::Strategy, .style = skilledStyle},
    {},
    {.method = Method::Search},
}};

} // namespace

const Handicap &handicapOf(Level level)
{
    return handicaps.at(indexOf(level));
}

Sky skyAsNoticed(Sky sky, int seat, const Handicap &handicap)
{
    for (int index = 0; index < sky.starCount(); ++index) {
        Star &star = sky.stars[index];
        if (star.owner != seat)
            star.ships = int(star.ships * handicap.respect);
        else if (!comesRound(sky.turn + index, handicap.attention))
            star.ships = 0;
    }
    std::erase_if(sky.fleets, [&](const Fleet &fleet) {
        return fleet.owner != seat && fleet.arrival - sky.turn >= handicap.sight;
    });
    return sky;
}

} // namespace tf::betelgeuse
