#pragma once

#include "model/core/game_definition.h"
#include "model/games/battleship/rules/sea.h"

namespace tf::battleship {

/// What both seats know, and those ships that the holder may see.
struct Table
{
    Rules rules;
    std::array<Sea, 2> seas;
    int fleetsPlaced = 0;
    int toMove = 0;
    int turn = 1;
    int shotsLeft = 1; ///< In this turn, unless a hit earns another.

    bool isPlacing() const { return fleetsPlaced < 2; }
    const Sea &target() const { return seas[1 - toMove]; }
};

struct State : Table
{
    std::optional<int> resigned;
};

struct View : Table
{
    int seat = 0; ///< Whose side it is seen from.
    bool showsBothSeas = false;
};

/// Placing the fleet, or a shot.
using Action = std::variant<Layout, Cell>;

struct Event
{
    int seat = 0;
    std::optional<Shot> shot; ///< None when the seat has placed its fleet.
};

/// The GameDefinition of Battleship.
struct Battleship
{
    using State = battleship::State;
    using View = battleship::View;
    using Action = battleship::Action;
    using Event = battleship::Event;

    static GameInfo info();

    static State initialState(const RuleSet &set, Seed) { return {{Rules::from(set)}}; }
    static int turn(const State &state) { return state.turn; }
    static int player(const State &state) { return state.toMove; }
    static std::optional<std::vector<Action>> actions(const View &view);
    static std::vector<Event> apply(State &state, const Action &action);
    static std::vector<Event> resign(State &state, int seat);
    static std::optional<Outcome> outcome(const State &state);

    static Expected<Action> parse(const State &state, const QString &text);
    static QString notation(const Action &action);
    static QString describe(const Event &event);

    static bool isSecret(const State &state, const Action &) { return state.isPlacing(); }
    static bool revealsSecret(const State &state, const Action &) { return !state.isPlacing(); }
    static std::optional<Event> seenBy(const Event &event, Viewer) { return event; }
    static View view(const State &state, Viewer viewer);
    static QJsonObject toJson(const View &view);
    static Action randomAction(const View &view, Random &random);
    static Decision<Action> think(const View &view, const Thinking &thinking);
};

} // namespace tf::battleship
