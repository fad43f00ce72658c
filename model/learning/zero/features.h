#pragma once

#include "model/core/game_definition.h"
#include "model/learning/zero/evaluator.h"

namespace tf::zero {

/// All that the self-taught agent needs of a game beyond its definition. The game must have two
/// seats, no secrets but its dice, and actions that can be listed.
template <class F>
concept Features =
    GameDefinition<typename F::Game>
    && requires(const typename F::Game::View view, const typename F::Game::Action action,
                std::span<const typename F::Game::Action> actions, std::span<ActionTraits> traits,
                learning::Input input, Seed seed) {
           { F::featureCount } -> std::convertible_to<int>;
           { F::traitCount } -> std::convertible_to<int>;
           // Lists each side's features in input.active: at most TrainingSample::mostFeatures.
           F::describe(view, input);
           F::describe(view, actions, traits);
           // The state that the view shows, with dice of the agent's own.
           { F::sampleState(view, seed) } -> std::same_as<typename F::Game::State>;
           // Whether the dice have a part in what comes of the action.
           { F::isStochastic(view, action) } -> std::same_as<bool>;
       };

} // namespace tf::zero
