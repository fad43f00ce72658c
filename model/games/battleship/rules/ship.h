#pragma once

#include "model/games/battleship/rules/rules.h"

#include <QRect>

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace tf::battleship {

/// A column and a row, from 0 at the top left.
using Cell = QPoint;

struct Ship
{
    Cell at; ///< Its top-left cell.
    int length = 1;
    bool isVertical = false;

    Cell cell(int index) const { return at + (isVertical ? Cell(0, index) : Cell(index, 0)); }
    QRect rect() const { return {at, cell(length - 1)}; }
    bool isInside(const Rules &rules) const
    {
        return QRect(0, 0, rules.width, rules.height).contains(rect());
    }
    bool operator==(const Ship &) const = default;
};

/// A whole fleet, in the order of Rules::ships.
using Layout = std::vector<Ship>;

/// A set of cells, as a word for each row.
class CellSet
{
public:
    bool contains(Cell cell) const { return (m_rows[cell.y() + 1] >> (cell.x() + 1)) & 1; }
    bool intersects(const Ship &ship) const
    {
        if (!ship.isVertical)
            return (m_rows[ship.at.y() + 1] & bitsOf(ship.at.x(), ship.length)) != 0;
        std::uint32_t rows = 0;
        for (int row = 1; row <= ship.length; ++row)
            rows |= m_rows[ship.at.y() + row];
        return (rows & bitsOf(ship.at.x(), 1)) != 0;
    }

    void add(Cell cell) { m_rows[cell.y() + 1] |= bitsOf(cell.x(), 1); }
    /// The rectangle may reach one cell past any edge of the sea.
    void add(const QRect &rect)
    {
        for (int row = rect.top(); row <= rect.bottom(); ++row)
            m_rows[row + 1] |= bitsOf(rect.left(), rect.width());
    }
    /// Adds every cell that this ship denies to the others.
    void addBerth(const Ship &ship, Touching touching)
    {
        const QRect hull = ship.rect();
        if (touching == Touching::Corners) {
            add(hull.adjusted(-1, 0, 1, 0));
            add(hull.adjusted(0, -1, 0, 1));
        } else {
            add(touching == Touching::Never ? hull.adjusted(-1, -1, 1, 1) : hull);
        }
    }

    bool operator==(const CellSet &) const = default;

private:
    static std::uint32_t bitsOf(int left, int width) { return ((1U << width) - 1) << (left + 1); }

    std::array<std::uint32_t, longestSide + 2> m_rows{};
};

/// The columns and rows from one ship to the nearest cell of another.
inline Cell gapBetween(const Ship &first, const Ship &second)
{
    const Cell ahead = second.at - first.cell(first.length - 1);
    const Cell behind = first.at - second.cell(second.length - 1);
    return {std::max({0, ahead.x(), behind.x()}), std::max({0, ahead.y(), behind.y()})};
}

/// Whether two ships overlap, or touch more than the rules allow.
bool clash(const Ship &first, const Ship &second, Touching touching);
/// Every way to lay one ship in an empty sea.
std::vector<Ship> placementsOf(int length, const Rules &rules);
/// The same for each of the fleet's lengths in turn.
std::vector<Ship> placesOf(const Rules &rules);
/// Every legal fleet, which only a small sea has few enough of.
std::vector<Layout> allLayouts(const Rules &rules);
std::vector<Cell> cellsOf(const Rules &rules);

} // namespace tf::battleship
