#pragma once

#include "model/games/battleship/rules/ship.h"

namespace tf::battleship {

/// Where the next ship can go when a fleet is placed a ship at a time, without a dead end.
class Berths
{
public:
    /// Takes rules whose fleet fits.
    explicit Berths(const Rules &rules);

    /// Takes ships that it offered, one after another. It offers at least one place, and leaves out
    /// those after which a bounded search finds no room for the rest.
    std::vector<Ship> after(const Layout &placed) const;

private:
    /// Adds the rest of the fleet, if there is room. `known` is a whole one that begins with all
    /// but the last of these ships.
    bool complete(Layout &layout, const CellSet &taken, const Layout &known) const;
    bool fill(Layout &layout, const CellSet &taken, int &steps) const;

    Rules m_rules;
    Layout m_packed;
    std::vector<std::vector<Ship>> m_placements; ///< For each ship of the fleet.
};

} // namespace tf::battleship
