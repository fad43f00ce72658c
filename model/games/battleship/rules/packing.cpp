#include "model/games/battleship/rules/packing.h"

#include "model/base/text.h"

#include <algorithm>
#include <mutex>

namespace tf::battleship {
namespace {

constexpr int stepsInFirstTry = 1'000'000;
constexpr int stepsInLaterTry = 10'000;
constexpr int laterTries = 100;

/// Fills the sea cell by cell: at each free one, a ship starts or the cell stays water.
/// Where ships may never touch, each is a tile one cell wider and longer, on a sea that is too.
/// That makes wasted room countable, and most impossible fleets quick to rule out.
class Packer
{
public:
    Packer(const Rules &rules, int steps, Random *random)
        : m_rules(rules), m_gap(rules.touching == Touching::Never ? 1 : 0),
          m_width(rules.width + m_gap), m_height(rules.height + m_gap), m_steps(steps),
          m_random(random)
    {
        for (const int length : rules.ships) {
            if (m_waiting[length]++ == 0)
                m_lengths.push_back(length);
            m_needed += (length + m_gap) * (1 + m_gap);
        }
        std::ranges::sort(m_lengths, std::greater());
    }

    bool gaveUp() const { return m_steps <= 0; }

    std::optional<Layout> pack()
    {
        if (!fill(0, {}, m_width * m_height - m_needed))
            return std::nullopt;
        Layout layout;
        for (const int length : m_rules.ships) {
            const auto ship = std::ranges::find(m_placed, length, &Ship::length);
            layout.push_back(*ship);
            m_placed.erase(ship);
        }
        return layout;
    }

private:
    /// `spare` is how many more cells may go unused.
    bool fill(int index, const CellSet &taken, int spare)
    {
        if (std::ssize(m_placed) == m_rules.ships.size())
            return true;
        for (; index < m_width * m_height && spare >= 0 && --m_steps > 0; ++index) {
            const Cell cell(index % m_width, index / m_width);
            if (taken.contains(cell))
                continue;
            if (startShipAt(cell, taken, spare))
                return true;
            --spare;
        }
        return false;
    }

    bool startShipAt(Cell cell, const CellSet &taken, int spare)
    {
        const int kinds = int(m_lengths.size());
        const int firstKind = m_random && m_random->chance(0.3) ? m_random->below(kinds) : 0;
        const bool verticalFirst = m_random && m_random->chance(0.5);
        for (int choice = 0; choice < 2 * kinds; ++choice) {
            const Ship ship{cell, m_lengths[(firstKind + choice / 2) % kinds],
                            (choice % 2 == 1) != verticalFirst};
            if (m_waiting[ship.length] > 0 && fits(ship, taken) && place(ship, taken, spare))
                return true;
        }
        return false;
    }

    bool fits(const Ship &ship, const CellSet &taken) const
    {
        if ((ship.length == 1 && ship.isVertical) || !ship.isInside(m_rules))
            return false;
        const Ship side{ship.at, ship.length + m_gap, ship.isVertical};
        const Ship otherSide{ship.at + (ship.isVertical ? Cell(m_gap, 0) : Cell(0, m_gap)),
                             side.length, side.isVertical};
        return !taken.intersects(side) && !taken.intersects(otherSide);
    }

    bool place(const Ship &ship, CellSet taken, int spare)
    {
        if (m_rules.touching == Touching::Corners) {
            spare -= freeCellsBeside(ship, taken);
            taken.addBerth(ship, Touching::Corners);
        }
        taken.add(ship.rect().adjusted(0, 0, m_gap, m_gap));
        --m_waiting[ship.length];
        m_placed.push_back(ship);
        if (fill(ship.at.y() * m_width + ship.at.x(), taken, spare))
            return true;
        m_placed.pop_back();
        ++m_waiting[ship.length];
        return false;
    }

    /// Those that the ship would waste, of the cells that the scan has yet to reach.
    int freeCellsBeside(const Ship &ship, const CellSet &taken) const
    {
        int count = 0;
        const auto visit = [&](Cell cell) {
            count += QRect(0, 0, m_width, m_height).contains(cell) && !taken.contains(cell) ? 1 : 0;
        };
        visit(ship.cell(ship.length));
        for (int index = 0; index < ship.length; ++index) {
            visit(ship.cell(index) + (ship.isVertical ? Cell(1, 0) : Cell(0, 1)));
            if (ship.isVertical && index > 0)
                visit(ship.cell(index) - Cell(1, 0));
        }
        return count;
    }

    const Rules &m_rules;
    int m_gap;
    int m_width;
    int m_height;
    int m_steps;
    Random *m_random;
    int m_needed = 0;
    std::array<int, longestSide + 1> m_waiting{};
    std::vector<int> m_lengths;
    Layout m_placed;
};

Expected<Layout> searchForPacking(const Rules &rules)
{
    const QString sea = QString("%1 × %2").arg(rules.width).arg(rules.height);
    if (const int longest = std::ranges::max(rules.ships);
        longest > std::max(rules.width, rules.height))
        return Error{Tr::tr("a ship of length %1 does not fit in a %2 sea").arg(longest).arg(sea)};
    if (rules.shipCells() > rules.area())
        return Error{Tr::tr("the fleet has %1 cells, but a %2 sea has only %3")
                         .arg(rules.shipCells())
                         .arg(sea)
                         .arg(rules.area())};

    Packer packer(rules, stepsInFirstTry, nullptr);
    if (auto layout = packer.pack())
        return *layout;
    if (!packer.gaveUp()) {
        return Error{
            rules.touching == Touching::Allowed
                ? Tr::tr("the fleet cannot fit in a %1 sea").arg(sea)
                : Tr::tr(
                      "the fleet cannot fit in a %1 sea with the water that must lie between ships")
                      .arg(sea)};
    }
    Random random(0);
    for (int attempt = 0; attempt < laterTries; ++attempt) {
        if (auto layout = packFleetRandomly(rules, random))
            return *layout;
    }
    return Error{
        Tr::tr("the fleet is too crowded: a bounded search found no way to fit it in a %1 sea")
            .arg(sea)};
}

} // namespace

// Checking the rules has always just found the layout that a shuffle may fall back on.
Expected<Layout> packFleet(const Rules &rules)
{
    static std::mutex mutex;
    static std::optional<std::pair<Rules, Expected<Layout>>> last;
    const std::scoped_lock lock(mutex);
    if (!last || last->first != rules)
        last.emplace(rules, searchForPacking(rules));
    return last->second;
}

std::optional<Layout> packFleetRandomly(const Rules &rules, Random &random)
{
    return Packer(rules, stepsInLaterTry, &random).pack();
}

} // namespace tf::battleship
