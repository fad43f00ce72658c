#pragma once

#include "model/games/battleship/rules/ship.h"

namespace tf::battleship {

enum class Answer { Miss, Hit, Sunk };

/// A shot, and what the shooter was told.
struct Shot
{
    Cell cell;
    Answer answer = Answer::Miss;
    int length = 0; ///< Of the ship, when it is announced as sunk.

    bool operator==(const Shot &) const = default;
};

/// One seat's waters. In a view, `ships` is empty unless the viewer may see them.
struct Sea
{
    Layout ships;
    QList<Shot> shots; ///< Fired at it, oldest first.
    CellSet shotCells;

    /// Takes a shot at a cell not yet shot.
    Shot receive(Cell cell, const Rules &rules);
    int hits() const;
    int damageOf(const Ship &ship) const;
    int shipsAfloat() const;
    bool operator==(const Sea &) const = default;
};

} // namespace tf::battleship
