#pragma once

#include "model/core/bot.h"

#include <span>
#include <unordered_map>

namespace tf::battleship {

/// Chooses among a known list of fleets, each a mask of cells, so as to miss least to the end.
///
/// At level 0 it shoots the likeliest cell. At level n it tries the likeliest few, plays each out
/// against every fleet at level n - 1, and takes the best. Looking ahead finds what no single map
/// shows: that a slightly less likely cell leaves a pattern that is cheaper to search.
class Planner
{
public:
    using Masks = std::span<std::uint64_t>;

    struct Reach
    {
        int breadth = 0; ///< How many of the likeliest cells it tries.
        int level = 0;
        std::size_t memory = 1'000'000; ///< The most results that it remembers.
    };

    Planner(Budget &budget, Reach reach) : m_budget(budget), m_reach(reach) {}

    /// The bit to shoot, at the highest level that the budget lets it finish. Reorders the masks.
    int choose(Masks masks);

private:
    using Counts = std::array<int, 64>;

    int chooseAtLevel(Masks masks, int level);
    qint64 misses(Masks masks, int level);
    qint64 missesAfter(Masks masks, int bit, int level);
    qint64 greedyMisses(Masks masks, Counts &counts, std::uint64_t open);

    Budget &m_budget;
    Reach m_reach;
    std::unordered_map<std::uint64_t, qint64> m_known;
};

} // namespace tf::battleship
