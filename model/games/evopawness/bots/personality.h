#pragma once

#include "model/core/bot.h"
#include "model/games/evopawness/bots/habits.h"

namespace tf::evopawness {

/// The dials that set how well a bot plays, and in what style.
struct Personality
{
    /// How long it searches. With 0 it looks at each action and the kills that follow, and with
    /// nothing it takes the time that it is given.
    std::optional<qint64> nodes = 0;
    /// Each action's score gains up to this much at random, so it never gives up more than that.
    Score noise = 0;
    Score openingNoise = 500; ///< The least noise of a game's first eight actions.
    /// The share of its games that it opens with one of sidelinesFrom().
    double sidelines = 0.5;
    /// How far the seed may move the self-taught agent's say from a half, in percent. Any mix near
    /// that plays as well, and each breaks near ties in its own way.
    int sway = 0;
    int sight = boardSize; ///< It overlooks enemies that are further from a piece than this.
    Score vigilance = 0;   ///< The weight of exposureOfKing().
    Tastes tastes;
};

/// Of any level but `novice`.
const Personality &personalityOf(Level level);

} // namespace tf::evopawness
