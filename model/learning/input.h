#pragma once

#include "model/learning/matrix.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace tf::learning {

/// The features of one position. A game fills in the parts that its architecture reads.
struct Input
{
    /// The features that are 1 among many that are 0, for the side to move and for the other.
    std::array<std::vector<std::uint16_t>, 2> active;
    Matrix global;                       ///< One row.
    Matrix nodes;                        ///< A row for each node of a graph.
    std::vector<std::uint8_t> distances; ///< From each node to each.

    int distance(int from, int to) const { return distances[from * nodes.rows() + to]; }
    /// Which of a neighbours layer's rows of weights serves for two nodes.
    int distanceRow(int from, int to, const Matrix &weights) const
    {
        return std::min(distance(from, to), weights.rows() - 1);
    }
};

} // namespace tf::learning
