#pragma once

#include "model/core/expected.h"
#include "model/core/random.h"
#include "model/games/battleship/rules/ship.h"

namespace tf::battleship {

/// A fleet that a human is arranging. Ships stay in the sea, but may clash until Ready.
class Draft
{
public:
    Draft(Rules rules, Seed seed);

    const Layout &layout() const { return m_layout; }
    int selected() const { return m_selected; }
    bool isMisplaced(int ship) const;
    /// Whether the fleet may be placed as it is.
    Status status() const;

    void shuffle();
    /// Prefers the selected ship where several lie on the cell. False if none does.
    bool selectAt(Cell cell);
    void selectNext(int step);
    void moveTo(Cell topLeft);
    /// Turns the selected ship about one of its cells, or else about its middle.
    void rotate(std::optional<Cell> pivot = {});

private:
    Rules m_rules;
    Random m_random;
    Layout m_layout;
    int m_selected = 0;
};

} // namespace tf::battleship
