#pragma once

#include "model/base/random.h"
#include "model/core/outcome.h"
#include "model/games/betelgeuse/rules/action.h"
#include "model/games/betelgeuse/rules/battle.h"

namespace tf::betelgeuse {

/// The whole truth about a game. Bots and item models get a View of it instead.
struct State
{
    Rules rules;
    Dice dice{0};
    Sky sky;
    int toMove = 0;
    int ordersGiven = 0; ///< By the seat to move, in this turn.
    int actions = 0;
    std::array<bool, mostPlayers> isIn{};
    /// Before the last arrivals, which may put everyone out.
    std::array<bool, mostPlayers> wasIn{};
    bool hasReachedLimit = false;
    std::vector<StandingOrder> rallies;             ///< One for each star.
    std::vector<Battle> battles;                    ///< Of the last few turns, oldest first.
    std::vector<std::optional<Sighting>> sightings; ///< Seat by seat, star by star; only under fog.

    static State initial(const RuleSet &set, Seed seed);

    std::optional<Outcome> outcome() const;
};

} // namespace tf::betelgeuse
