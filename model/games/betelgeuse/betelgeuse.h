#pragma once

#include "model/core/game_definition.h"
#include "model/games/betelgeuse/prospects/hopeless.h"
#include "model/games/betelgeuse/rules/news.h"
#include "model/games/betelgeuse/rules/state.h"
#include "model/games/betelgeuse/rules/view.h"

namespace tf::betelgeuse {

/// The GameDefinition of Betelgeuse.
struct Betelgeuse
{
    using State = betelgeuse::State;
    using View = betelgeuse::View;
    using Action = betelgeuse::Action;
    using Event = betelgeuse::Event;

    static GameInfo info();

    static State initialState(const RuleSet &set, Seed seed) { return State::initial(set, seed); }
    static Expected<State> stateFrom(const RuleSet &set, const QJsonObject &view,
                                     std::optional<int> toMove, Seed seed);
    static QJsonObject wholeView(const State &state);
    static int turn(const State &state) { return state.sky.turn; }
    static int player(const State &state) { return state.toMove; }
    static bool isIn(const State &state, int seat) { return state.isIn[seat]; }
    static std::optional<std::vector<Action>> actions(const View &) { return std::nullopt; }
    static std::vector<Event> apply(State &state, const Action &action);
    static std::vector<Event> resign(State &state, int seat);
    static std::optional<Outcome> outcome(const State &state) { return state.outcome(); }

    static Expected<Action> parse(const State &state, const QString &text);
    static QString notation(const Action &action);
    static QString describe(const Event &event) { return event.text(); }
    static Brief brief(const Event &event) { return briefOf(event); }
    static bool areRoutine(const std::vector<Event> &events, const View &view, int seat)
    {
        return isRoutineNews(events, view, seat);
    }

    static bool isSecret(const State &state, const Action &action);
    static bool revealsSecret(const State &state, const Action &action);
    static std::optional<Event> seenBy(const Event &event, Viewer viewer);
    static View view(const State &state, Viewer viewer) { return View::of(state, viewer); }
    static bool canAct(const View &view);
    static bool isHopeless(const View &view, int seat) { return isOverwhelmed(view, seat); }
    static Action randomAction(const View &view, Random &random);
    static Decision<Action> think(const View &view, const Thinking &thinking);

    static QJsonObject toJson(const View &view);
    static QJsonObject toJson(const Event &event);
    static View readView(JsonFields &fields, const RuleSet &set);
    static Event readEvent(JsonFields &fields, const RuleSet &set);
};

} // namespace tf::betelgeuse
