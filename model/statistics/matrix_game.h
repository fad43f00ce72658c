#pragma once

#include <vector>

namespace tf {

/// What the row's player gains and the column's loses, row by row.
using Payoffs = std::vector<std::vector<double>>;

/// The chance with which to play each row, close to an equilibrium. It is found by regret matching.
std::vector<double> solveMatrixGame(const Payoffs &payoffs, int iterations = 200);

} // namespace tf
