#pragma once

#include "model/base/expected.h"
#include "model/base/random.h"
#include "model/games/battleship/rules/ship.h"

#include <optional>

namespace tf::battleship {

/// A fleet that a human is arranging. Ships stay in the sea, but may clash until Ready.
class Draft
{
public:
    Draft(Rules rules, Seed seed);

    const Layout &layout() const { return m_layout; }
    /// Whether the fleet may be placed as it is.
    Status status() const;

    void shuffle();
    void moveTo(int ship, Cell topLeft);
    /// Turns a ship about one of its cells, or else about its middle.
    void rotate(int ship, std::optional<Cell> pivot = {});

private:
    Rules m_rules;
    Random m_random;
    Layout m_layout;
};

} // namespace tf::battleship
