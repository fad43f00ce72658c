#include "tests/support/cellar_game.h"

#include "model/core/game_adapter.h"

#include <QJsonArray>

#include <algorithm>
#include <stdexcept>
#include <thread>

namespace tf::test {
namespace {

struct Cellar
{
    struct State
    {
        RuleSet rules;
        Dice dice{0};
        QList<int> coins; ///< -1 for a seat that has resigned.
        int round = 1;
        int mover = 0;
        int digs = 0;
    };
    struct View
    {
        QJsonArray coins;
        QString bot;

        bool operator==(const View &) const = default;
    };
    using Action = QString;
    struct Event
    {
        int seat = 0;
        bool found = false;

        bool operator==(const Event &) const = default;
    };

    static GameInfo info()
    {
        const QList<Option> options{
            {"players", "Players", "Seats.", Option::Type::Integer, 2, 8},
            {"rounds", "Rounds", "Length.", Option::Type::Integer, 1, 20'000},
            {"luck", "Luck", "The chance of a coin.", Option::Type::Real, 0, 1},
            {"charms", "Charms", "Decoration.", Option::Type::IntegerList, 1, 9, 4},
            {.key = "bot",
             .label = "Bot",
             .help = "Behaviour.",
             .type = Option::Type::Choice,
             .choices = {{"sound", "Sound"},
                         {"endless", "Endless"},
                         {"throws", "Throws"},
                         {"illegal", "Illegal"}}}};
        const RuleSet rules({{"players", 3},
                             {"rounds", 3},
                             {"luck", 0.5},
                             {"charms", QJsonArray{1}},
                             {"bot", "sound"}});
        return {.id = "cellar",
                .title = "Cellar",
                .schema = {{{"All", options}},
                           {{"plain", "Plain", "The default.", rules}},
                           [](const RuleSet &) { return std::optional<Conflict>(); }},
                .seatNames =
                    [](const RuleSet &set) {
                        return QString("ABCDEFGH").split("").mid(1, set.integer("players"));
                    },
                .hasSecrets = [](const RuleSet &) { return true; }};
    }

    static State initialState(const RuleSet &rules, Seed seed)
    {
        return {rules, Dice(seed), QList<int>(rules.integer("players"))};
    }
    static int turn(const State &state) { return state.round; }
    static int player(const State &state) { return state.mover; }
    static bool isIn(const State &state, int seat) { return state.coins[seat] >= 0; }
    static std::optional<std::vector<Action>> actions(const View &) { return {{"dig", "end"}}; }

    static std::vector<Event> apply(State &state, const Action &action)
    {
        if (action == "end") {
            nextSeat(state);
            return {};
        }
        const bool found = state.dice.roll("dig", state.round, state.mover, state.digs++)
                               .chance(state.rules.real("luck"));
        state.coins[state.mover] += found ? 1 : 0;
        return {{state.mover, found}};
    }

    static std::vector<Event> resign(State &state, int seat)
    {
        state.coins[seat] = -1;
        if (seat == state.mover)
            nextSeat(state);
        return {};
    }

    static void nextSeat(State &state)
    {
        do {
            state.mover = (state.mover + 1) % int(state.coins.size());
            state.round += state.mover == 0 ? 1 : 0;
        } while (!isIn(state, state.mover));
        state.digs = 0;
    }

    static std::optional<Outcome> outcome(const State &state)
    {
        if (state.round <= state.rules.integer("rounds")
            && state.coins.count(-1) < state.coins.size() - 1)
            return std::nullopt;
        Outcome result{.reason = "Counted."};
        for (int seat = 0; seat < state.coins.size(); ++seat) {
            if (state.coins[seat] == std::ranges::max(state.coins))
                result.best << seat;
        }
        return result;
    }

    static Expected<Action> parse(const State &, const QString &text)
    {
        if (text == "dig" || text == "end")
            return text;
        return Error{"dig or end"};
    }
    static QString notation(const Action &action) { return action; }
    static QString describe(const Event &event) { return event.found ? "A coin." : "Dust."; }

    static bool isSecret(const State &, const Action &action) { return action == "dig"; }
    static bool revealsSecret(const State &, const Action &) { return false; }
    static std::optional<Event> seenBy(const Event &event, Viewer viewer)
    {
        return viewer.knowsSecretsOf(event.seat) ? std::optional(event) : std::nullopt;
    }
    static View view(const State &state, Viewer viewer)
    {
        View seen{.bot = state.rules.choice("bot")};
        for (int seat = 0; seat < state.coins.size(); ++seat)
            seen.coins << (viewer.knowsSecretsOf(seat) ? state.coins[seat] : QJsonValue());
        return seen;
    }
    static bool canAct(const View &) { return true; }

    static Action randomAction(const View &, Random &random)
    {
        return random.chance(0.5) ? "dig" : "end";
    }
    static Decision<Action> think(const View &view, const Thinking &thinking)
    {
        if (view.bot == "throws")
            throw std::runtime_error("out of candles");
        while (view.bot == "endless" && !thinking.stop.stop_requested())
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        return {view.bot == "illegal" ? "fly" : "end"};
    }

    static QJsonObject toJson(const View &view) { return {{"coins", view.coins}}; }
    static QJsonObject toJson(const Event &event)
    {
        return {{"seat", event.seat}, {"found", event.found}};
    }
    static View readView(JsonFields &fields, const RuleSet &rules)
    {
        View view{fields.array("coins"), rules.choice("bot")};
        const auto isPurse = [](const QJsonValue &coins) {
            return coins.isNull() || coins.toInt(-2) >= -1;
        };
        if (view.coins.size() != rules.integer("players")
            || !std::all_of(view.coins.cbegin(), view.coins.cend(), isPurse))
            fields.fail("'coins' must have a count or a null for each seat");
        return view;
    }
    static Event readEvent(JsonFields &fields, const RuleSet &rules)
    {
        return {fields.number("seat", 0, rules.integer("players") - 1), fields.flag("found")};
    }
};

} // namespace

Game cellarGame()
{
    return makeGame<Cellar>();
}

} // namespace tf::test
