#pragma once

#include "model/learning/matrix.h"

#include <array>
#include <cstdint>

namespace tf::learning {

/// The features of one position. A game fills in the parts that its architecture reads.
struct Input
{
    /// The distance to a node that is not a neighbour.
    static constexpr std::uint8_t unlinked = 255;

    /// The features that are 1 among many that are 0, for the side to move and for the other.
    std::array<std::vector<std::uint16_t>, 2> active;
    Matrix global;                       ///< One row.
    Matrix nodes;                        ///< A row for each node of a graph.
    std::vector<std::uint8_t> distances; ///< From each node to each. To itself, a node is unlinked.

    int distance(int from, int to) const { return distances[from * nodes.rows() + to]; }
};

} // namespace tf::learning
