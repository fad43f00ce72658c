#pragma once

#include "model/core/viewer.h"
#include "model/games/battleship/rules/sea.h"

namespace tf::battleship {

struct State;

/// What both seats know, and those ships that the viewer may see.
struct View
{
    Rules rules;
    int seat = 0; ///< Whose side it is seen from.
    bool showsBothSeas = false;
    bool areFleetsPlaced = false;
    int toMove = 0;
    int turn = 1;
    int shotsLeft = 1; ///< In this turn, unless a hit earns another.
    std::array<Sea, 2> seas;

    static View of(const State &state, Viewer viewer);

    bool isPlacing() const { return !areFleetsPlaced; }
    const Sea &target() const { return seas[1 - toMove]; }
    bool operator==(const View &) const = default;
};

} // namespace tf::battleship
