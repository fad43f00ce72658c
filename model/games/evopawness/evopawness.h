#pragma once

#include "model/core/game_definition.h"
#include "model/games/evopawness/rules/event.h"

namespace tf::evopawness {

/// Both seats see the whole board. Only the dice, and so future runes, are hidden.
struct View
{
    Rules rules;
    Board board;
};

struct State
{
    View table;
    Dice dice{0};
    std::optional<int> resigned;
};

/// The GameDefinition of EvoPawness.
struct EvoPawness
{
    using State = evopawness::State;
    using View = evopawness::View;
    using Action = evopawness::Action;
    using Event = evopawness::Event;

    static GameInfo info();

    static State initialState(const RuleSet &set, Seed seed);
    static int turn(const State &state) { return state.table.board.turn; }
    static int player(const State &state) { return state.table.board.toMove(); }
    static std::optional<std::vector<Action>> actions(const View &view);
    static std::optional<Action> forcedAction(const State &state);
    static std::vector<Event> apply(State &state, Action action);
    static std::vector<Event> resign(State &state, int seat);
    static std::optional<Outcome> outcome(const State &state);

    static Expected<Action> parse(const State &state, const QString &text);
    static QString notation(Action action);
    static QString describe(const Event &event);

    static View view(const State &state, Viewer) { return state.table; }
    static QJsonObject toJson(const View &view);
    static Action randomAction(const View &view, Random &random);
    static Decision<Action> think(const View &view, const Thinking &thinking);
};

} // namespace tf::evopawness
