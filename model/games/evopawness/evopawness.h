#pragma once

#include "model/core/game_definition.h"
#include "model/games/evopawness/rules/state.h"

namespace tf::evopawness {

/// The GameDefinition of EvoPawness.
struct EvoPawness
{
    using State = evopawness::State;
    using View = evopawness::View;
    using Action = evopawness::Action;
    using Event = evopawness::Event;

    static GameInfo info();

    static State initialState(const RuleSet &set, Seed seed) { return State::initial(set, seed); }
    static Expected<State> stateFrom(const RuleSet &set, const QJsonObject &view,
                                     std::optional<int> toMove, Seed seed);
    static int turn(const State &state) { return state.board.turn; }
    static int player(const State &state) { return state.board.toMove(); }
    static std::optional<std::vector<Action>> actions(const View &view);
    static std::optional<Action> forcedAction(const State &state);
    static std::vector<Event> apply(State &state, Action action) { return state.apply(action); }
    static std::vector<Event> resign(State &state, int seat);
    static std::optional<Outcome> outcome(const State &state) { return state.outcome(); }

    static Expected<Action> parse(const State &state, const QString &text);
    static QString notation(Action action);
    static QString describe(const Event &event);

    static View view(const State &state, Viewer) { return state.view(); }
    static bool canAct(const View &view);
    static Action randomAction(const View &view, Random &random);
    static Decision<Action> think(const View &view, const Thinking &thinking);

    static QJsonObject toJson(const View &view);
    static QJsonObject toJson(const Event &event);
    static View readView(JsonFields &fields, const RuleSet &set);
    static Event readEvent(JsonFields &fields, const RuleSet &set);
};

} // namespace tf::evopawness
