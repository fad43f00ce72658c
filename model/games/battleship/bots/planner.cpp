#include "model/games/battleship/bots/planner.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace tf::battleship {
namespace {

template <class Visit>
void forEachBit(std::uint64_t mask, Visit visit)
{
    for (; mask != 0; mask &= mask - 1)
        visit(std::countr_zero(mask));
}

/// The cells that some of the fleets cover and some do not.
std::uint64_t openCells(Planner::Masks masks)
{
    std::uint64_t some = 0;
    std::uint64_t all = ~std::uint64_t{};
    for (const Planner::Counted &fleet : masks) {
        some |= fleet.mask;
        all &= fleet.mask;
    }
    return some & ~all;
}

std::array<int, 64> countsOf(Planner::Masks masks, std::uint64_t cells)
{
    std::array<int, 64> counts{};
    for (const Planner::Counted &fleet : masks)
        forEachBit(fleet.mask & cells, [&](int bit) { counts[bit] += fleet.count; });
    return counts;
}

int totalOf(Planner::Masks masks)
{
    int total = 0;
    for (const Planner::Counted &fleet : masks)
        total += fleet.count;
    return total;
}

std::vector<Planner::Counted> counted(std::span<const Fleet> fleets)
{
    constexpr double finest = 1 << 12;
    const double unit = std::ranges::max(fleets, {}, &Fleet::weight).weight / finest;
    std::vector<Planner::Counted> masks;
    masks.reserve(fleets.size());
    for (const Fleet &fleet : fleets)
        masks.push_back({fleet.mask, std::max(1, int(fleet.weight / unit))});
    return masks;
}

/// The fleets that the shot hits, and those that it misses.
std::pair<Planner::Masks, Planner::Masks> split(Planner::Masks masks, int bit)
{
    std::size_t hits = 0;
    for (Planner::Counted &fleet : masks) {
        const std::size_t isHit = (fleet.mask >> bit) & 1;
        std::swap(fleet, masks[hits]);
        hits += isHit;
    }
    return {masks.first(hits), masks.subspan(hits)};
}

} // namespace

int Planner::choose(std::span<const Fleet> fleets)
{
    std::vector<Counted> masks = counted(fleets);
    // A certain hit costs nothing, and may bring word of a sinking.
    if (const std::uint64_t certain = masks.front().mask & ~openCells(masks))
        return std::countr_zero(certain);

    constexpr double costOfNextLevel = 8;
    int bit = chooseAtLevel(masks, 0);
    for (int level = 1; level <= m_reach.level; ++level) {
        const double usedBefore = m_budget.usedShare();
        const int better = chooseAtLevel(masks, level);
        if (m_budget.isSpent())
            break;
        bit = better;
        if (m_budget.usedShare() + costOfNextLevel * (m_budget.usedShare() - usedBefore) > 1)
            break;
    }
    return bit;
}

int Planner::chooseAtLevel(Masks masks, int level)
{
    const std::uint64_t open = openCells(masks);
    const Counts counts = countsOf(masks, open);
    std::vector<int> bits;
    forEachBit(open, [&](int bit) { bits.push_back(bit); });
    std::ranges::sort(bits, {}, [&](int bit) { return std::pair(-counts[bit], bit); });
    if (level == 0)
        return bits.front();
    bits.resize(std::min(bits.size(), std::size_t(m_reach.breadth)));

    std::pair<qint64, int> best{std::numeric_limits<qint64>::max(), bits.front()};
    for (const int bit : bits) {
        const qint64 cost = missesAfter(masks, bit, level - 1);
        if (cost < best.first)
            best = {cost, bit};
    }
    return best.second;
}

/// Summed over the fleets, by their counts.
qint64 Planner::misses(Masks masks, int level)
{
    const std::uint64_t open = openCells(masks);
    if (open == 0 || !m_budget.spend(std::ssize(masks)))
        return 0;
    level = masks.size() <= 3 ? 0 : level;

    std::uint64_t key = level;
    for (const Counted &fleet : masks)
        key += Random(fleet.mask & open).next() * std::uint64_t(2 * fleet.count + 1);
    if (const auto found = m_known.find(key); found != m_known.end())
        return found->second;

    qint64 total = 0;
    if (level == 0) {
        Counts counts = countsOf(masks, open);
        total = greedyMisses(masks, counts, open);
    } else {
        total = missesAfter(masks, chooseAtLevel(masks, level), level);
    }

    if (m_known.size() < m_reach.memory)
        m_known.emplace(key, total);
    return total;
}

qint64 Planner::missesAfter(Masks masks, int bit, int level)
{
    const auto [hit, missed] = split(masks, bit);
    return totalOf(missed) + misses(hit, level) + misses(missed, level);
}

/// Follows the misses in a loop, and keeps the counts by subtraction rather than counting again.
qint64 Planner::greedyMisses(Masks masks, Counts &counts, std::uint64_t open)
{
    qint64 total = 0;
    int left = totalOf(masks);
    while (masks.size() > 1 && m_budget.spend(std::ssize(masks) / 4 + 4)) {
        int best = -1;
        int bestCount = 0;
        forEachBit(open, [&](int bit) {
            if (counts[bit] == 0 || counts[bit] == left) {
                open &= ~(std::uint64_t{1} << bit);
            } else if (counts[bit] > bestCount) {
                best = bit;
                bestCount = counts[bit];
            }
        });
        if (best < 0)
            break;
        const auto [hit, missed] = split(masks, best);
        Counts hitCounts = countsOf(hit, open);
        forEachBit(open, [&](int bit) { counts[bit] -= hitCounts[bit]; });
        left -= bestCount;
        total += left + greedyMisses(hit, hitCounts, open);
        masks = missed;
    }
    return total;
}

} // namespace tf::battleship
