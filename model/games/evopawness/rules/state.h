#pragma once

#include "model/base/random.h"
#include "model/core/outcome.h"
#include "model/games/evopawness/rules/event.h"
#include "model/games/evopawness/rules/view.h"

#include <vector>

namespace tf::evopawness {

/// The whole truth about a game. Bots and item models get a View of it instead.
struct State
{
    Rules rules;
    Board board;
    Dice dice{0};
    std::optional<int> resigned;

    static State initial(const RuleSet &set, Seed seed);

    View view() const { return {rules, board}; }
    /// Takes a legal action.
    std::vector<Event> apply(Action action);
    std::optional<Outcome> outcome() const;
};

} // namespace tf::evopawness
