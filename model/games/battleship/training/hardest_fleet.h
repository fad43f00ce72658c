#pragma once

#include "model/games/battleship/bots/bots.h"

namespace tf::battleship {

/// About 4 ms of work at most. A count of nodes, unlike a time, gives the same shots on any
/// machine.
inline constexpr qint64 trialNodes = 400'000;

/// The shots with which it sinks the fleet.
QList<Shot> huntDown(const Shooter &shooter, const Rules &rules, const Layout &fleet, Random seeds);

/// Studies a shooter for about so many games, climbing towards the fleet that costs it most. Each
/// step is raced on fresh seeds, so that a fleet cannot rise by luck alone.
Layout hardestFleet(const Shooter &shooter, const Rules &rules, int games, Random random);

} // namespace tf::battleship
