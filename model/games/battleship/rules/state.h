#pragma once

#include "model/core/outcome.h"
#include "model/games/battleship/rules/action.h"

namespace tf::battleship {

/// The whole truth about a game. Bots and item models get a View of it instead.
struct State
{
    Rules rules;
    std::array<Sea, 2> seas;
    int fleetsPlaced = 0;
    int toMove = 0;
    int turn = 1;
    int shotsLeft = 1; ///< In this turn, unless a hit earns another.
    std::optional<int> resigned;

    bool isPlacing() const { return fleetsPlaced < 2; }
    /// Takes a legal action.
    Event apply(const Action &action);
    std::optional<Outcome> outcome() const;
};

} // namespace tf::battleship
