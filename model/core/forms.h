#pragma once

#include "model/core/bot.h"

#include <cmath>

namespace tf {

/// How a level plays on its good days and on its poor ones. Bots that never vary are walls to each
/// other: the one that sees a little more wins nearly every game.
template <class Play>
struct Forms
{
    Play good;
    double poorDays = 0; ///< As a share of its games.
    Play poor{};

    const Play &on(const Thinking &thinking) const
    {
        return Random(thinking.day.value_or(thinking.seed)).chance(poorDays) ? poor : good;
    }
};

/// True for that share of the turns, which are evenly spaced: a wandering attention, with no dice.
inline bool comesRound(int turn, double share)
{
    return std::floor(turn * share) != std::floor(turn * share - share);
}

} // namespace tf
