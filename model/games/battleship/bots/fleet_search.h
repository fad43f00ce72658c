#pragma once

#include "model/base/random.h"
#include "model/games/battleship/bots/knowledge.h"

namespace tf::battleship {

/// What came of looking for a fleet that gives the answers to some shots.
struct FleetSearch
{
    std::optional<Layout> layout;
    bool gaveUp = false; ///< The search is bounded. With neither, there is no such fleet.

    bool isImpossible() const { return !layout && !gaveUp; }
};

/// Any such fleet.
FleetSearch findFleet(const Knowledge &known, Random &random);

/// One drawn evenly from them all, unless the sea is too crowded for that.
FleetSearch drawFleet(const Knowledge &known, Random &random);

/// For shots that no fleet explains: the first that cannot follow those before it.
qsizetype firstImpossibleShot(const Rules &rules, const QList<Shot> &shots);

} // namespace tf::battleship
