#include "model/games/battleship/training/berths.h"

#include "model/games/battleship/rules/packing.h"

#include <algorithm>
#include <span>

namespace tf::battleship {

Berths::Berths(const Rules &rules) : m_rules(rules), m_packed(*packFleet(rules))
{
    for (Ship &ship : m_packed)
        ship.isVertical = ship.isVertical && ship.length > 1;
    for (const int length : rules.ships)
        m_placements.push_back(placementsOf(length, rules));
}

std::vector<Ship> Berths::after(const Layout &placed) const
{
    // Finds again the very fleet that let each ship be offered, so its next ship is always on
    // offer.
    Layout known = m_packed;
    Layout layout;
    CellSet taken;
    for (const Ship &ship : placed) {
        const std::size_t count = layout.size() + 1;
        layout.push_back(ship);
        taken.addBerth(ship, m_rules.touching);
        complete(layout, taken, known);
        known = layout;
        layout.resize(count);
    }
    std::vector<Ship> berths;
    berths.reserve(m_placements[placed.size()].size());
    for (const Ship &ship : m_placements[placed.size()]) {
        if (taken.intersects(ship))
            continue;
        CellSet narrower = taken;
        narrower.addBerth(ship, m_rules.touching);
        layout.resize(placed.size());
        layout.push_back(ship);
        if (complete(layout, narrower, known))
            berths.push_back(ship);
    }
    return berths;
}

bool Berths::complete(Layout &layout, const CellSet &taken, const Layout &known) const
{
    const auto rest = std::span(known).subspan(layout.size());
    if (std::ranges::none_of(rest, [&](const Ship &ship) { return taken.intersects(ship); })) {
        layout.insert(layout.end(), rest.begin(), rest.end());
        return true;
    }
    int steps = 30'000;
    return fill(layout, taken, steps);
}

bool Berths::fill(Layout &layout, const CellSet &taken, int &steps) const
{
    if (layout.size() == m_placements.size())
        return true;
    for (const Ship &ship : m_placements[layout.size()]) {
        if (--steps < 0)
            return false;
        if (taken.intersects(ship))
            continue;
        CellSet narrower = taken;
        narrower.addBerth(ship, m_rules.touching);
        layout.push_back(ship);
        if (fill(layout, narrower, steps))
            return true;
        layout.pop_back();
    }
    return false;
}

} // namespace tf::battleship
