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

constexpr Style raiderStyle = [] {
    Style style = skilledStyle;
    style.neutralMargin = 5.2;
    style.enemyMargin = 0.07;
    style.reserveShare = 0.17;
    style.onlyStarReserveShare = 0.03;
    style.raidShare = 0.44;
    style.giantWorth = 1.7;
    style.enemyStarWorth = 8;
    return style;
}();

constexpr Style turtleStyle = [] {
    Style style = skilledStyle;
    style.neutralMargin = 3.2;
    style.enemyMargin = 3;
    style.reserveShare = 1.05;
    style.onlyStarReserveShare = 0.3;
    style.keptReserveShare = 0.4;
    return style;
}();

constexpr Style settlerStyle = [] {
    Style style = skilledStyle;
    style.neutralMargin = 1.35;
    style.enemyMargin = 1.75;
    style.reserveShare = 0.43;
    style.onlyStarReserveShare = 0.45;
    style.keptReserveShare = 0.1;
    style.enemyStarWorth = 0.15;
    return style;
}();

/// Keeps smaller reserves than the strategist would, which leaves more to move to the front.
constexpr Style ferryingStyle{.neutralMargin = 0.8,
                              .reserveShare = 0.7,
                              .onlyStarReserveShare = 0.6,
                              .defenceFactor = 1.55,
                              .costOfWaiting = 3.2,
                              .advanceThreshold = 1};

/// Fitted so that each level scores about 70% against the one below.
constexpr std::array<Handicap, allLevels.size()> handicaps{{
    {.method = Method::Chance},
    {.attention = 0.4, .respect = 0.05, .margin = 18},
    {.attention = 0.45, .respect = 0.03, .margin = 2},
    {},
    {.method = Method::Strategy,
     .attention = 0.3,
     .respect = 0.31,
     .sight = 1,
     .style = raiderStyle},
    {.method = Method::Strategy,
     .attention = 0.42,
     .respect = 0.6,
     .sight = 2,
     .style = turtleStyle},
    {.method = Method::Strategy, .attention = 0.55, .sight = 3, .style = settlerStyle},
    {.method = Method::Strategy, .style = skilledStyle},
    {.method = Method::Network, .style = ferryingStyle},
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
