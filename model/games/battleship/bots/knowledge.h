#pragma once

#include "model/games/battleship/rules/sea.h"

namespace tf::battleship {

/// A number for each cell.
class CellMap
{
public:
    double &operator[](Cell cell) { return m_values[cell.y() * longestSide + cell.x()]; }
    double operator[](Cell cell) const { return m_values[cell.y() * longestSide + cell.x()]; }
    void add(const Ship &ship, double amount)
    {
        for (int index = 0; index < ship.length; ++index)
            (*this)[ship.cell(index)] += amount;
    }

private:
    std::array<double, std::size_t{longestSide} * longestSide> m_values{};
};

/// What follows about a hidden fleet from the answers to the shots, taking one ship at a time.
struct Knowledge
{
    /// The ships of one length that have not been pinned down as wrecks.
    struct Squadron
    {
        int length = 0;
        int count = 0;
        int afloat = 0;              ///< Fewer, if some are sunk in a place still unclear.
        std::vector<Ship> untouched; ///< Where one may lie without any hit.
        std::vector<Ship> struck;    ///< Where one may lie over some hits.
    };

    Knowledge(Rules gameRules, QList<Shot> shotsSoFar);

    int hitsOn(const Ship &ship) const;
    /// The cells not yet shot that may hold a ship.
    std::vector<Cell> candidates() const;
    /// Whether there are candidates enough for the hits still to come. True answers always leave
    /// that.
    bool leavesRoomForTheFleet() const;

    Rules rules;
    QList<Shot> shots;
    CellSet shot;
    CellSet hit;
    Layout wrecks;               ///< Announced sinkings that can lie in only one place.
    std::vector<Cell> looseHits; ///< The hits on anything else, oldest first.
    std::vector<Squadron> squadrons;
};

} // namespace tf::battleship
