#pragma once

#include "model/core/coach.h"
#include "model/games/betelgeuse/bots/plan.h"
#include "model/games/betelgeuse/rules/view.h"

namespace tf::betelgeuse {

/// The fleets of a plan that go to one star, and what they are for.
struct Operation
{
    int star = 0;
    Purpose purpose = Purpose::Take;
    Sorties sorties;
    int ships = 0;
    int landing = 0;   ///< The turn in which its last fleet lands.
    double chance = 0; ///< That the star is then the seat's, and outlasts the fleets in sight.

    /// Whether its chance is the point of it.
    bool isAfterTheStar() const
    {
        return purpose != Purpose::Raid && purpose != Purpose::Scout && purpose != Purpose::Regroup;
    }
};

/// Those of the seat to move, with the largest first. Their purposes are those that the true odds
/// bear out: an attack that will probably fail is a raid, or under fog a scout.
std::vector<Operation> operationsOf(const Sorties &sorties, const View &view);

/// A whole turn in words and arrows.
Hint hintOf(const Sorties &sorties, const View &view);
Mark arrowOf(const Launch &launch);

} // namespace tf::betelgeuse
