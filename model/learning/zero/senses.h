#pragma once

#include "model/core/game_definition.h"
#include "model/learning/zero/brain.h"

namespace tf::zero {

/// All that the self-taught agent needs of a game beyond its definition. The game must have two
/// seats, no secrets but its dice, and actions that can be listed.
template <class S>
concept Senses =
    GameDefinition<typename S::Game>
    && requires(const typename S::Game::View view, const typename S::Game::Action action,
                std::span<const typename S::Game::Action> actions, std::span<ActionTraits> traits,
                learning::Input input, Seed seed) {
           { S::featureCount } -> std::convertible_to<int>;
           { S::traitCount } -> std::convertible_to<int>;
           // Lists each side's features in input.active: at most Lesson::mostFeatures.
           S::describe(view, input);
           S::describe(view, actions, traits);
           // The state that the view shows, with dice of the agent's own.
           { S::imagine(view, seed) } -> std::same_as<typename S::Game::State>;
           // Whether the dice have a part in what comes of the action.
           { S::isChancy(view, action) } -> std::same_as<bool>;
       };

} // namespace tf::zero
