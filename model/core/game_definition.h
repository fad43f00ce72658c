#pragma once

#include "model/base/json.h"
#include "model/core/game.h"

#include <concepts>
#include <vector>

namespace tf {

/// A game written as plain values and static functions. Whatever decides for a seat takes a View
/// and never a State, so a bot that peeks does not compile.
template <class G>
concept GameDefinition =
    std::copyable<typename G::State> && std::equality_comparable<typename G::View>
    && std::equality_comparable<typename G::Event>
    && requires(typename G::State state, const typename G::State known, const typename G::View view,
                const typename G::Action action, const typename G::Event event, const RuleSet rules,
                const QString text, const Thinking thinking, Random random, Viewer viewer,
                JsonFields fields, Seed seed, int seat) {
           { G::info() } -> std::same_as<GameInfo>;

           // The rules.
           { G::initialState(rules, seed) } -> std::same_as<typename G::State>;
           { G::turn(known) } -> std::same_as<int>;
           { G::player(known) } -> std::same_as<int>;
           { G::actions(view) } -> std::same_as<std::optional<std::vector<typename G::Action>>>;
           { G::apply(state, action) } -> std::same_as<std::vector<typename G::Event>>;
           { G::resign(state, seat) } -> std::same_as<std::vector<typename G::Event>>;
           { G::outcome(known) } -> std::same_as<std::optional<Outcome>>;

           // Text. parse() refuses an illegal action, so apply() is given only legal ones.
           { G::parse(known, text) } -> std::same_as<Expected<typename G::Action>>;
           { G::notation(action) } -> std::same_as<QString>;
           { G::describe(event) } -> std::same_as<QString>;

           // Seats.
           { G::view(known, viewer) } -> std::same_as<typename G::View>;
           { G::canAct(view) } -> std::same_as<bool>;
           { G::randomAction(view, random) } -> std::same_as<typename G::Action>;
           { G::think(view, thinking) } -> std::same_as<Decision<typename G::Action>>;

           // JSON, without loss. A reader tells its fields of whatever the rules cannot hold, and
           // what it returns is then thrown away.
           { G::toJson(view) } -> std::same_as<QJsonObject>;
           { G::toJson(event) } -> std::same_as<QJsonObject>;
           { G::readView(fields, rules) } -> std::same_as<typename G::View>;
           { G::readEvent(fields, rules) } -> std::same_as<typename G::Event>;
       };

/// A game that can begin from a view. The seed draws whatever that hides, and rolls the dice.
template <class G>
concept StartsAnywhere =
    requires(const RuleSet rules, const QJsonObject view, std::optional<int> toMove, Seed seed) {
        { G::stateFrom(rules, view, toMove, seed) } -> std::same_as<Expected<typename G::State>>;
    };

/// A game whose seats remember things that the spectator's view does not show.
template <class G>
concept HasMemories = requires(const typename G::State state) {
    { G::wholeView(state) } -> std::same_as<QJsonObject>;
};

/// A game that keeps secrets from some seats.
template <class G>
concept HidesInformation = requires(const typename G::State state, const typename G::Action action,
                                    const typename G::Event event, Viewer viewer) {
    { G::isSecret(state, action) } -> std::same_as<bool>;
    { G::revealsSecret(state, action) } -> std::same_as<bool>;
    { G::seenBy(event, viewer) } -> std::same_as<std::optional<typename G::Event>>;
};

/// A game that can go on after a seat is out.
template <class G>
concept EliminatesSeats = requires(const typename G::State state, int seat) {
    { G::isIn(state, seat) } -> std::same_as<bool>;
};

/// A game with so many events that most should not hold a player up.
template <class G>
concept SortsNews =
    requires(const std::vector<typename G::Event> events, const typename G::View view, int seat) {
        { G::brief(events.front()) } -> std::same_as<Brief>;
        { G::areRoutine(events, view, seat) } -> std::same_as<bool>;
    };

/// A game that can drag on long after it is decided.
template <class G>
concept KnowsDefeat = requires(const typename G::View view, int seat) {
    { G::isHopeless(view, seat) } -> std::same_as<bool>;
};

/// A game whose rules sometimes act for the player.
template <class G>
concept ForcesActions = requires(const typename G::State state) {
    { G::forcedAction(state) } -> std::same_as<std::optional<typename G::Action>>;
};

} // namespace tf
