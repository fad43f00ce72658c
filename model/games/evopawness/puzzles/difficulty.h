#pragma once

#include "model/games/evopawness/puzzles/problem.h"

namespace tf::evopawness {

/// From 0 to 1. Half of it is how many bots go wrong, and half how much a person has to see.
double difficultyOf(const Problem &problem, const std::vector<Action> &solution, Solver &solver);

} // namespace tf::evopawness
