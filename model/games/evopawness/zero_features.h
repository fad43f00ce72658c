#pragma once

#include "model/games/evopawness/evopawness.h"
#include "model/games/evopawness/zero/input_features.h"
#include "model/learning/zero/self_taught.h"

namespace tf::evopawness {

/// The description, and what the agent's search needs to know of the dice.
struct ZeroFeatures : InputFeatures
{
    using Game = EvoPawness;

    static State sampleState(const View &view, Seed seed)
    {
        return {view.rules, view.board, Dice(seed)};
    }
    static bool isStochastic(const View &view, Action action);
};

std::shared_ptr<const zero::SelfTaught> makeSelfTaught();

} // namespace tf::evopawness
