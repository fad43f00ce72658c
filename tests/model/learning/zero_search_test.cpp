#include "model/learning/zero/agent.h"

#include <QTest>

namespace zero_search_test {

using namespace tf;

namespace {

/// Take one to three from a heap, and whoever takes the last wins: so leave a multiple of four.
struct Nim
{
    struct State
    {
        int heap = 0;
        int seat = 0;
        bool operator==(const State &) const = default;
    };
    using View = State;
    using Action = int;
    using Event = int;

    static GameInfo info() { return {}; }
    static State initialState(const RuleSet &, Seed) { return {}; }
    static int turn(const State &) { return 1; }
    static int player(const State &state) { return state.seat; }
    static std::optional<std::vector<Action>> actions(const View &view)
    {
        std::vector<Action> takes{1, 2, 3};
        takes.resize(std::min(view.heap, 3));
        return takes;
    }
    static std::vector<Event> apply(State &state, Action take)
    {
        state = {state.heap - take, 1 - state.seat};
        return {};
    }
    static std::vector<Event> resign(State &, int) { return {}; }
    static std::optional<Outcome> outcome(const State &state)
    {
        return state.heap == 0 ? std::optional(Outcome{{1 - state.seat}}) : std::nullopt;
    }
    static Expected<Action> parse(const State &, const QString &text) { return text.toInt(); }
    static QString notation(Action take) { return QString::number(take); }
    static QString describe(Event) { return {}; }
    static View view(const State &state, Viewer) { return state; }
    static bool canAct(const View &view) { return view.heap > 0; }
    static Action randomAction(const View &view, Random &random)
    {
        return random.pick(*actions(view));
    }
    static Decision<Action> think(const View &, const Thinking &) { return {1}; }
    static QJsonObject toJson(const View &) { return {}; }
    static QJsonObject toJson(Event) { return {}; }
    static View readView(JsonFields &, const RuleSet &) { return {}; }
    static Event readEvent(JsonFields &, const RuleSet &) { return {}; }
};

struct NimFeatures
{
    using Game = Nim;
    static constexpr int featureCount = 32;
    static constexpr int traitCount = 4;

    static void describe(const Nim::View &view, learning::Input &input)
    {
        input.active[0] = {std::uint16_t(view.heap)};
    }
    static void describe(const Nim::View &, std::span<const int> takes,
                         std::span<zero::ActionTraits> traits)
    {
        std::ranges::transform(takes, traits.begin(),
                               [](int take) { return zero::ActionTraits{std::int16_t(take)}; });
    }
    static Nim::State sampleState(const Nim::View &view, Seed) { return view; }
    static bool isStochastic(const Nim::View &, int) { return false; }
};

} // namespace

class ZeroSearchTest : public QObject
{
    Q_OBJECT

    std::shared_ptr<const zero::SelfTaught> m_agent = zero::makeSelfTaught<NimFeatures>("nim");
    learning::Network m_blank{m_agent->architecture()};

private slots:
    void itSolvesAnotherGame()
    {
        for (int heap = 2; heap <= 14; ++heap) {
            const auto decision =
                m_agent->think(m_blank, ViewOf<Nim>({heap}), {.nodes = 100'000}).decision;
            QCOMPARE(decision.value > 0, heap % 4 != 0);
            QVERIFY(std::abs(decision.value) > 0.9);
            if (heap % 4 != 0)
                QCOMPARE(decision.action.toInt(), heap % 4);
        }
    }

    void selfPlayTeachesTheRightActionAndValue()
    {
        for (const Seed seed : {1, 2, 3, 4, 5, 6}) {
            for (const zero::TrainingSample &sample :
                 m_agent->selfPlay(m_blank, ViewOf<Nim>({9}), 2000, seed, {})) {
                const int excess = sample.features[0][0] % 4;
                QVERIFY(excess == 0 ? sample.utility < -0.9 : sample.utility > 0.9);
                QVERIFY(excess == 0 || sample.policy[excess - 1] > 0.9);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ZeroSearchTest)

} // namespace zero_search_test

#include "zero_search_test.moc"
