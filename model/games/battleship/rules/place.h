#pragma once

#include "model/games/battleship/rules/ship.h"

namespace tf::battleship {

/// A cell of one seat's sea, which the coach's marks and the board name by one number.
struct Place
{
    int seat = 0;
    Cell cell;

    static Place numbered(int number)
    {
        return {number / longestSide / longestSide,
                {number % longestSide, number / longestSide % longestSide}};
    }
    int number() const { return (seat * longestSide + cell.y()) * longestSide + cell.x(); }
};

} // namespace tf::battleship
