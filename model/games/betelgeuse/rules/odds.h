#pragma once

#include "model/base/random.h"

namespace tf::betelgeuse {

/// What is left of both sides after a battle. One of them is 0.
struct Survivors
{
    int attackers = 0;
    int defenders = 0;

    bool operator==(const Survivors &) const = default;
};

/// The ships that an attacker loses on average in destroying so many defenders.
constexpr double expectedLosses(double defenders, double defence)
{
    return defenders * defence / (1 - defence);
}

/// The battle as the rules fight it, one duel at a time.
Survivors fight(int attackers, int defenders, double defence, Random &random);
/// Nearly the same distribution, in a time that hardly grows with the fleets.
Survivors fightQuickly(int attackers, int defenders, double defence, Random &random);
/// The battle in which both sides lose ships at their average rates.
Survivors averageFight(int attackers, int defenders, double defence);

/// The exact chance that the attackers take the star.
double captureChance(int attackers, int defenders, double defence);

} // namespace tf::betelgeuse
