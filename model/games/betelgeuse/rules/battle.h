#pragma once

#include "model/core/viewer.h"
#include "model/games/betelgeuse/rules/odds.h"
#include "model/games/betelgeuse/rules/sky.h"

#include <optional>

namespace tf::betelgeuse {

/// A fleet's arrival at a star that its owner does not hold.
struct Battle
{
    int turn = 0;
    int star = 0;
    int attacker = 0;
    int defender = neutral;
    int attackers = 0;
    int defenders = 0;
    Survivors survivors;

    bool isCapture() const { return survivors.attackers > 0; }
    bool isKnownTo(Viewer viewer) const
    {
        return viewer.knowsSecretsOf(attacker)
               || (defender != neutral && viewer.knowsSecretsOf(defender));
    }
    bool operator==(const Battle &) const = default;
};

/// What a seat last learnt of a star by fighting there.
struct Sighting
{
    int turn = 0;
    int owner = neutral;
    int ships = 0;
    std::optional<int> production; ///< As dealt, and only if it has owned the star.

    bool operator==(const Sighting &) const = default;
};

} // namespace tf::betelgeuse
