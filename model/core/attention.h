#pragma once

#include <cmath>

namespace tf {

/// True for that share of the turns, which are evenly spaced: a wandering attention, with no dice.
inline bool comesRound(int turn, double share)
{
    return std::floor(turn * share) != std::floor(turn * share - share);
}

} // namespace tf
