#pragma once

#include "model/games/evopawness/evopawness.h"
#include "model/learning/zero/self_taught.h"

namespace tf::evopawness {

/// What the self-taught agent is told of a board: where things stand, and what the rules say of
/// them, such as how many blows a kill takes. Nothing here says what is good.
struct Senses
{
    using Game = EvoPawness;

    static const int featureCount;
    static const int traitCount;

    static void describe(const View &view, learning::Input &input);
    static void describe(const View &view, std::span<const Action> actions,
                         std::span<zero::ActionTraits> traits);
    static State imagine(const View &view, Seed seed)
    {
        return {view.rules, view.board, Dice(seed)};
    }
    static bool isChancy(const View &view, Action action);
};

std::shared_ptr<const zero::SelfTaught> makeSelfTaught();

} // namespace tf::evopawness
