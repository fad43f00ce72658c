#include "model/games/betelgeuse/training/self_play.h"

#include "model/core/rule_schema.h"
#include "model/games/betelgeuse/bots/duelist.h"
#include "model/games/betelgeuse/bots/novice.h"
#include "model/games/betelgeuse/bots/plans.h"
#include "model/games/betelgeuse/rules/referee.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace tf::betelgeuse {
namespace {

using learning::Example;

/// These become the network's first guess at a rival.
constexpr ByTemperament rivalShares{{0.35F, 0.43F, 0.18F, 0.04F}};

RuleSet duelRules(Random &random)
{
    static const RuleSchema schema = Rules::schema();
    QJsonObject changes;
    if (random.chance(0.3))
        changes.insert("turnLimit", random.between(30, 240));
    if (random.chance(0.05)) {
        changes.insert("stars", random.between(4, 16));
        changes.insert("width", random.between(5, 16));
        changes.insert("productionCycle", random.between(1, 7));
        changes.insert("productionMin", random.between(3, 10));
        changes.insert("startShips", random.between(0, 40));
        changes.insert("defence", random.between(45, 75) / 100.0);
        changes.insert("sendCutoff", random.between(10, 50));
    }
    return schema.presets[random.chance(0.93) ? 0 : 1].rules.with(changes);
}

View openView(const State &state)
{
    return View::of(state, Viewer::spectator());
}

void playTurn(State &state, const Orders &orders)
{
    for (const Launch &launch : orders)
        Referee(state).apply(launch);
    Referee(state).apply(End{});
}

class TrainingDuel
{
public:
    TrainingDuel(const learning::Network &network, int changes, Random random)
        : m_random(random), m_changes(changes), m_rival(rivalShares.draw(m_random)),
          m_rivalSeat(m_random.below(2)), m_style(randomStyle(m_random)),
          m_state(State::initial(duelRules(m_random), random.branch(0).next())),
          m_duelist(openView(m_state), network), m_attacker(m_state.rules, m_state.sky)
    {
        m_attacker.ignore(m_rivalSeat);
    }

    std::vector<Example> play()
    {
        // Most are stopped once they are decided or drag on, since openings settle most duels. The
        // rest keep the network honest about such positions.
        const bool stopsWhenDecided = m_random.chance(0.85);
        const int lastTurn =
            m_random.chance(0.55) ? m_random.between(40, 100) : m_state.rules.turnLimit;
        const auto isCutShort = [&] {
            return (m_state.sky.turn > lastTurn && !isAttackingIdleRival())
                   || (stopsWhenDecided && m_lopsidedTurns >= 6);
        };
        while (!m_state.outcome() && !isCutShort()) {
            const Orders orders = nextOrders();
            if (!orders.empty() || !m_state.sky.fleets.empty())
                m_lastActiveTurn = m_state.sky.turn;
            playTurn(m_state, orders);
        }
        labelTurns(0);
        labelTurns(1);
        return std::move(m_examples);
    }

private:
    struct Turn
    {
        std::optional<std::size_t> example; ///< Only some are kept, as neighbours are much alike.
        float intendedUtility = 0;
        float lambda = 0; ///< How far to go by what followed, rather than by that estimate.
    };

    /// As in a real game, the duelist steps aside for a rival that seems asleep. Against itself it
    /// does not, or it would learn to feign sleep.
    bool isAttackingIdleRival() const
    {
        return m_rival != Temperament::Sharp && seemsAsleep(openView(m_state), m_rivalSeat);
    }

    Orders nextOrders()
    {
        // A rival that never wavered could be read too well.
        if (m_random.chance(0.02))
            m_style = randomStyle(m_random);
        if (m_rival != Temperament::Sharp && m_state.toMove == m_rivalSeat)
            return rivalsOrders(m_state);
        return isAttackingIdleRival() ? m_attacker.plan(m_state.sky, m_state.toMove, {})
                                      : learnersOrders();
    }

    Orders rivalsOrders(const State &state)
    {
        switch (m_rival) {
        case Temperament::Sharp:
            return m_duelist.plan(state.sky, state.toMove, m_changes, m_random).orders;
        case Temperament::Steady:
            return m_duelist.strategist().plan(state.sky, state.toMove, m_style);
        case Temperament::Impulsive:
            return noviceOrders(state.sky, state.rules, state.toMove, Random(m_random.next()));
        case Temperament::Idle:
            break;
        }
        return {};
    }

    /// Follows a plan that looked nearly as good for one turn. Without this the network would learn
    /// little of what it turns down.
    void tryRunnerUp(const Orders &chosen)
    {
        const int seat = m_state.toMove;
        const Orders orders =
            m_duelist.plan(m_state.sky, seat, m_changes / 3, m_random, 0.3F).orders;
        if (orders == chosen)
            return;
        const std::size_t example = addExample(orders);
        State state = m_state;
        playTurn(state, orders);
        if (!state.outcome())
            playTurn(state, rivalsOrders(state));
        m_duelist.observe(openView(state));
        const float utility =
            state.outcome()
                ? resultOf(state, seat)
                : m_duelist.plan(state.sky, seat, 2 * m_changes, m_random).utilities[m_rival];
        labelUtility(example, utility);
    }

    Orders learnersOrders()
    {
        const Sky &sky = m_state.sky;
        const int seat = m_state.toMove;
        m_duelist.observe(openView(m_state));
        const bool isOpening = sky.turn < 30;
        const bool isLull = !isOpening && sky.turn > m_lastActiveTurn + 6
                            && sky.turn < m_state.rules.turnLimit - 10;
        const Duelist::Plan intended =
            isLull && m_random.chance(0.75)
                ? m_duelist.pass(sky, seat)
                : m_duelist.plan(sky, seat, isOpening ? 2 * m_changes : m_changes, m_random);
        Orders orders = intended.orders;
        if (m_random.chance(isOpening ? 0.025 : 0.01))
            orders = m_duelist.plan(sky, seat, m_changes, m_random, 0.4F).orders;
        const bool hasExplored = orders != intended.orders;

        // Battles bring luck, which is best left out of the label; a quiet turn brings none.
        const bool isQuiet = orders.empty() && sky.fleets.empty();
        const float lambda = isQuiet ? 0.95F : 0.75F;
        Turn turn{.intendedUtility = intended.utilities[m_rival],
                  .lambda = hasExplored ? 0 : lambda};
        const double keepChance =
            (isOpening ? 0.7 : 0.35) * (isLull ? 0.15 : 1) * (1.25 - std::abs(intended.value));
        if (m_random.chance(keepChance)) {
            turn.example = addExample({});
            labelTemperament(*turn.example);
        }
        if (!orders.empty() && (hasExplored || turn.example))
            turn.example = addExample(orders);
        if (isOpening && m_random.chance(0.7 * keepChance))
            tryRunnerUp(orders);
        m_turns[seat].push_back(turn);
        m_lopsidedTurns =
            std::abs(turn.intendedUtility) > Duelist::asGoodAsWon ? m_lopsidedTurns + 1 : 0;
        return orders;
    }

    float resultOf(const State &finished, int seat) const
    {
        if (m_rival == Temperament::Idle && finished.isIn[m_rivalSeat])
            return -1;
        return float(finished.outcome()->utility(seat));
    }

    /// The sky after these orders of the seat to move, with no labels yet. Gives its index.
    std::size_t addExample(const Orders &orders)
    {
        m_examples.push_back({m_duelist.featuresOf(m_state.sky, m_state.toMove, orders),
                              {learning::Labels(), learning::Labels()}});
        return m_examples.size() - 1;
    }

    /// Only for a sky from before the turn's orders, which are no evidence about the rival.
    void labelTemperament(std::size_t example)
    {
        for (int index = 0; index < temperamentCount; ++index)
            m_examples[example].labels[TemperamentHead].push_back(
                {index, float(index == int(m_rival))});
    }

    /// Only for a sky in which the turn's orders are complete.
    void labelUtility(std::size_t example, float utility)
    {
        m_examples[example].labels[UtilityHead] = {{int(m_rival), utility}};
    }

    /// TD(λ): a turn is worth a blend of the next one's estimate and of how the game went on.
    void labelTurns(int seat)
    {
        if (m_turns[seat].empty())
            return;
        float utility =
            m_state.outcome() ? resultOf(m_state, seat) : m_turns[seat].back().intendedUtility;
        std::ranges::reverse(m_turns[seat]);
        for (const Turn &turn : m_turns[seat]) {
            if (turn.example)
                labelUtility(*turn.example, utility);
            utility = std::lerp(turn.intendedUtility, utility, turn.lambda);
        }
    }

    Random m_random;
    int m_changes;
    Temperament m_rival;
    int m_rivalSeat;
    Style m_style;
    State m_state;
    Duelist m_duelist;
    Strategist m_attacker;
    int m_lastActiveTurn = 0;
    int m_lopsidedTurns = 0;
    std::array<std::vector<Turn>, 2> m_turns;
    std::vector<Example> m_examples;
};

std::vector<Example> playForExamples(const learning::Network &network, int changes, Random random)
{
    return TrainingDuel(network, changes, random).play();
}

} // namespace

learning::Recipe trainingRecipe()
{
    return {.architecture = networkArchitecture(),
            .play = playForExamples,
            .effort = 10,
            .learningRate = 0.0005F,
            .replayBufferSize = 600'000};
}

} // namespace tf::betelgeuse
