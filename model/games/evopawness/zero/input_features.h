#pragma once

#include "model/games/evopawness/rules/view.h"
#include "model/learning/zero/evaluator.h"

namespace tf::evopawness {

/// What the self-taught agent is told of a board: where things stand, and what the rules say of
/// them, such as how many blows a kill takes. Nothing here says what is good.
struct InputFeatures
{
    static const int featureCount;
    static const int traitCount;

    static void describe(const View &view, learning::Input &input);
    static void describe(const View &view, std::span<const Action> actions,
                         std::span<zero::ActionTraits> traits);
};

} // namespace tf::evopawness
