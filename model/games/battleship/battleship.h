#pragma once

#include "model/core/game_definition.h"
#include "model/games/battleship/rules/state.h"
#include "model/games/battleship/rules/view.h"

namespace tf::battleship {

/// The GameDefinition of Battleship.
struct Battleship
{
    using State = battleship::State;
    using View = battleship::View;
    using Action = battleship::Action;
    using Event = battleship::Event;

    static GameInfo info();

    static State initialState(const RuleSet &set, Seed) { return {Rules::from(set)}; }
    static Expected<State> stateFrom(const RuleSet &set, const QJsonObject &view,
                                     std::optional<int> toMove, Seed seed);
    static int turn(const State &state) { return state.turn; }
    static int player(const State &state) { return state.toMove; }
    static std::optional<std::vector<Action>> actions(const View &view);
    static std::vector<Event> apply(State &state, const Action &action)
    {
        return {state.apply(action)};
    }
    static std::vector<Event> resign(State &state, int seat);
    static std::optional<Outcome> outcome(const State &state) { return state.outcome(); }

    static Expected<Action> parse(const State &state, const QString &text);
    static QString notation(const Action &action);
    static QString describe(const Event &event);

    static bool isSecret(const State &state, const Action &) { return state.isPlacing(); }
    static bool revealsSecret(const State &state, const Action &) { return !state.isPlacing(); }
    static std::optional<Event> seenBy(const Event &event, Viewer) { return event; }
    static View view(const State &state, Viewer viewer) { return View::of(state, viewer); }
    static bool canAct(const View &view);
    static Action randomAction(const View &view, Random &random);
    static Decision<Action> think(const View &view, const Thinking &thinking);

    static QJsonObject toJson(const View &view);
    static QJsonObject toJson(const Event &event);
    static View readView(JsonFields &fields, const RuleSet &set);
    static Event readEvent(JsonFields &fields, const RuleSet &set);
};

} // namespace tf::battleship
