#pragma once

#include "model/core/bot.h"
#include "model/games/betelgeuse/bots/strategist.h"
#include "model/games/betelgeuse/rules/sky.h"

namespace tf::betelgeuse {

enum class Method { Chance, StarByStar, Strategy, Network, Search };

/// The dials that set how well a level plays, and in what style.
struct Handicap
{
    Method method = Method::StarByStar;
    /// The share of the turns in which it gives any one star a thought.
    double attention = 1;
    /// The share of another's garrison that it reckons with.
    double respect = 1;
    int sight = widestSky; ///< It notices another's fleet only so many turns before that lands.
    int margin = 3;        ///< The ships that a star acting on its own wants to have to spare.
    Style style;           ///< Of its strategist.
};

const Handicap &handicapOf(Level level);

/// The sky as the bot takes it to be. Its attention goes round its stars, and one that it overlooks
/// has nothing to send.
Sky skyAsNoticed(Sky sky, int seat, const Handicap &handicap);

} // namespace tf::betelgeuse
