#pragma once

#include "model/core/bot.h"

#include <span>
#include <unordered_map>

namespace tf::battleship {

/// The cells that a fleet may still be hit on, and how likely it is, up to a factor.
struct Fleet
{
    std::uint64_t mask = 0;
    double weight = 1;
};

/// Chooses among a known list of fleets, so as to miss least to the end.
///
/// At level 0 it shoots the likeliest cell. At level n it tries the likeliest few, plays each out
/// against every fleet at level n - 1, and takes the best. Looking ahead finds what no single map
/// shows: that a slightly less likely cell leaves a pattern that is cheaper to search.
class Planner
{
public:
    /// With a whole number for its weight, so that sums can be taken apart exactly.
    struct Counted
    {
        std::uint64_t mask;
        int count;
    };

    using Masks = std::span<Counted>;

    struct Reach
    {
        int breadth = 0; ///< How many of the likeliest cells it tries.
        int level = 0;
        std::size_t memory = 1'000'000; ///< The most results that it remembers.
    };

    Planner(Budget &budget, Reach reach) : m_budget(budget), m_reach(reach) {}

    /// The bit to shoot, at the highest level that the budget lets it finish.
    int choose(std::span<const Fleet> fleets);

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
