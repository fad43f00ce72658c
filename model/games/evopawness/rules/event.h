#pragma once

#include "model/games/evopawness/rules/board.h"

namespace tf::evopawness {

/// One thing that an action caused.
struct Event
{
    enum class Type { Passed, Activated, Moved, Hit, Evolved, Collected, Wave, Affected };

    Type type = Type::Passed;
    int piece = -1; ///< The place in Board::pieces of the piece that changed.
    Piece before;
    Piece after;
    Piece attacker;               ///< For a hit.
    Bonus bonus = Bonus::Unknown; ///< For a collected rune.
    Perk perk = Perk::Pack;       ///< The one that affected the piece.
    int extraDamage = 0;          ///< What perks added to a hit, or took from it.

    int damage() const { return attacker.figures.atk + extraDamage; }
    bool operator==(const Event &) const = default;
};

} // namespace tf::evopawness
