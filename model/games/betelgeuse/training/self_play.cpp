#include "model/games/betelgeuse/training/self_play.h"

#include "model/games/betelgeuse/bots/belief.h"
#include "model/games/betelgeuse/bots/novice.h"
#include "model/games/betelgeuse/bots/planner.h"
#include "model/games/betelgeuse/bots/plans.h"
#include "model/games/betelgeuse/bots/variation.h"
#include "model/games/betelgeuse/rules/turn_resolver.h"
#include "model/games/betelgeuse/training/training_rules.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace tf::betelgeuse {
namespace {

using learning::Example;

/// From -1, with no production, through 0 with an even share, to 1 with all of it. The giant counts
/// for a third.
float presentLead(const Sky &sky, const Rules &rules, int seat)
{
    const auto standings = sky.standings();
    const auto own = float(standings[seat].production);
    float rivals = 0;
    for (int other = 0; other < rules.players; ++other)
        rivals += other == seat ? 0 : float(standings[other].production) / float(rules.players - 1);
    const float lead = (own - rivals) / std::max(1.0F, own + rivals);
    if (rules.giant() == noStar)
        return lead;
    const int holder = sky.stars[rules.giant()].owner;
    const float rivalHolds = holder == neutral ? 0 : -1 / float(rules.players - 1);
    return std::lerp(lead, holder == seat ? 1 : rivalHolds, 1.0F / 3);
}

/// Many are patient. Against rash rivals alone the network would learn that waiting wins.
Style rivalsStyle(Random &random)
{
    Style style = random.chance(0.25) ? Style() : randomStyle(random);
    if (random.chance(0.5)) {
        style.marginCutWhenBehind = 0;
        style.enemyMargin = style.lastStarMargin = 0.8 + random.fraction();
        style.onlyStarReserveShare = style.keptReserveShare = 1;
        style.raidShare = 0;
    }
    return style;
}

class TrainingGame
{
public:
    TrainingGame(const learning::Network &network, int changes, Random random)
        : m_random(random), m_changes(changes),
          m_state(State::initial(trainingRules(m_random), random.branch(0).next())),
          m_budget({.nodes = std::numeric_limits<qint64>::max()}),
          m_planner(m_state.rules, m_state.sky, m_budget, network)
    {
        const int surelyLearning = m_random.below(m_state.rules.players);
        for (int seat = 0; seat < m_state.rules.players; ++seat)
            m_players.push_back(
                {seat == surelyLearning ? Kind::Learner : randomKind(), rivalsStyle(m_random)});
    }

    std::vector<Example> play()
    {
        // Most games are stopped once they are decided or drag on, since openings settle most. The
        // rest keep the network honest about such positions.
        const bool stopsWhenDecided = m_random.chance(0.8);
        const int lastTurn =
            m_random.chance(0.7) ? m_random.between(60, 130) : m_state.rules.turnLimit;
        while (!m_state.outcome() && (m_state.sky.turn <= lastTurn || isLull())
               && (!stopsWhenDecided || m_lopsidedTurns < 4 * m_state.rules.players))
            playTurn(m_state, ordersIn(m_state, true));
        for (int seat = 0; seat < m_state.rules.players; ++seat)
            labelTurns(seat);
        return std::move(m_examples);
    }

private:
    enum class Kind { Learner, Strategist, Novice, Idle };

    struct Turn
    {
        std::optional<std::size_t> example; ///< Only some are kept, as neighbours are much alike.
        Evaluation intended;
        float lead = 0;   ///< As the turn began.
        float lambda = 0; ///< How far to go by what followed, rather than by that evaluation.
    };

    struct Player
    {
        Kind kind = Kind::Learner;
        Style style;
        std::vector<Turn> turns;
    };

    /// A deadlock can last for hundreds of turns. They are much alike and cheap to play through,
    /// and only the limit tells who was right to wait.
    bool isLull() const { return m_state.sky.turn > std::max(30, m_lastActiveTurn + 4); }

    Kind randomKind()
    {
        const double draw = m_random.fraction();
        if (draw < 0.35)
            return Kind::Learner;
        if (draw < 0.86)
            return Kind::Strategist;
        return draw < 0.9 ? Kind::Novice : Kind::Idle;
    }

    Orders ordersIn(const State &state, bool isRecorded)
    {
        const int seat = state.toMove;
        const View view = View::of(state, Viewer::atSeat(seat));
        switch (m_players[seat].kind) {
        case Kind::Learner:
            return isRecorded
                       ? learnersOrders(Situation::of(view, seat))
                       : m_planner.plan(Situation::of(view, seat), m_changes / 2, m_random).orders;
        case Kind::Strategist:
            return m_planner.planInStyle({seat, believedSky(view)}, m_players[seat].style);
        case Kind::Novice:
            return noviceOrders(state.sky, state.rules, seat, Random(m_random.next()));
        case Kind::Idle:
            break;
        }
        return {};
    }

    Orders learnersOrders(const Situation &situation)
    {
        const bool isOpening = m_state.sky.turn < 30;
        // A raid by a ship or two is no end to a deadlock.
        if (std::ranges::any_of(m_state.sky.fleets,
                                [](const Fleet &fleet) { return fleet.ships > 4; }))
            m_lastActiveTurn = m_state.sky.turn;
        const bool isDull = isLull() && m_state.sky.turn < m_state.rules.turnLimit - 12;
        const bool skips = isDull && m_random.chance(0.9);
        const Plan intended = skips ? m_planner.evaluate(situation, {})
                                    : m_planner.plan(situation, m_changes, m_random);
        const bool explores = !isDull && m_random.chance(0.02);
        const Orders orders = explores ? otherThan(intended.orders, situation) : intended.orders;

        // Battles bring luck, which is best left out of the label; a quiet turn brings none.
        const bool isQuiet = isDull || (orders.empty() && situation.sky.fleets.empty());
        const float lambda = isQuiet ? 0.995F : 0.7F;
        Turn turn{.intended = intended.evaluation,
                  .lead = presentLead(m_state.sky, m_state.rules, situation.seat),
                  .lambda = explores ? 0 : lambda};
        const double keepChance = (isOpening ? 0.6 : 0.4) * (isDull ? 0.1 : 1)
                                  * (1.25 - std::abs(intended.evaluation.utility));
        if (explores || m_random.chance(keepChance))
            turn.example = addExample(situation, orders);
        if (m_random.chance(0.4 * keepChance))
            tryForOneTurn(situation, otherThan(orders, situation));
        m_players[situation.seat].turns.push_back(turn);
        m_lopsidedTurns = std::abs(intended.evaluation.utility) > 0.96F ? m_lopsidedTurns + 1 : 0;
        return orders;
    }

    /// The best of a few changes, even if it looks worse.
    Orders otherThan(const Orders &orders, const Situation &situation)
    {
        const auto changed = [&] {
            return m_planner.evaluate(situation, variationOf(orders, situation.sky, m_state.rules,
                                                             situation.seat, m_random));
        };
        return std::ranges::max({changed(), changed()}, {},
                                [](const Plan &plan) { return plan.evaluation.merit(); })
            .orders;
    }

    /// Without this the network would learn little of the plans that it turns down.
    void tryForOneTurn(const Situation &situation, const Orders &orders)
    {
        const int seat = situation.seat;
        State state = m_state;
        playTurn(state, orders);
        while (state.isIn[seat] && !state.outcome() && state.toMove != seat)
            playTurn(state, ordersIn(state, false));
        const auto result = resultOf(state, seat);
        const Evaluation next =
            result ? *result
                   : m_planner
                         .plan(Situation::of(View::of(state, Viewer::atSeat(seat)), seat),
                               m_changes, m_random)
                         .evaluation;
        label(addExample(situation, orders),
              turnBefore(next, presentLead(state.sky, state.rules, seat)));
    }

    /// Nothing while the seat is still playing.
    static std::optional<Evaluation> resultOf(const State &state, int seat)
    {
        const auto outcome = state.outcome();
        if (!outcome && state.isIn[seat])
            return std::nullopt;
        return Evaluation{outcome ? float(outcome->utility(seat)) : -1,
                          presentLead(state.sky, state.rules, seat)};
    }

    /// What a turn is worth, given the next one's worth and the lead with which that began.
    static Evaluation turnBefore(Evaluation next, float lead)
    {
        constexpr float leadDiscount = 0.92F;
        return {next.utility, std::lerp(lead, next.lead, leadDiscount)};
    }

    std::size_t addExample(const Situation &situation, const Orders &orders)
    {
        m_examples.push_back({m_planner.featuresOf(situation, orders), {}});
        return m_examples.size() - 1;
    }

    void label(std::size_t example, Evaluation worth)
    {
        m_examples[example].labels = {{{0, worth.utility}}, {{0, worth.lead}}};
    }

    /// TD(λ): a turn is worth a blend of the next one's evaluation and of how the game went on.
    void labelTurns(int seat)
    {
        std::vector<Turn> &turns = m_players[seat].turns;
        if (turns.empty())
            return;
        Evaluation worth = resultOf(m_state, seat).value_or(turns.back().intended);
        std::ranges::reverse(turns);
        for (const Turn &turn : turns) {
            if (turn.example)
                label(*turn.example, worth);
            worth = turnBefore({std::lerp(turn.intended.utility, worth.utility, turn.lambda),
                                std::lerp(turn.intended.lead, worth.lead, turn.lambda)},
                               turn.lead);
        }
    }

    Random m_random;
    int m_changes;
    State m_state;
    Budget m_budget;
    Planner m_planner;
    std::vector<Player> m_players;
    int m_lastActiveTurn = 0;
    int m_lopsidedTurns = 0;
    std::vector<Example> m_examples;
};

std::vector<Example> playForExamples(const learning::Network &network, int changes, Random random)
{
    return TrainingGame(network, changes, random).play();
}

} // namespace

learning::Recipe trainingRecipe()
{
    return {.architecture = networkArchitecture(),
            .play = playForExamples,
            .effort = 12,
            .learningRate = 0.0005F,
            .replayBufferSize = 300'000};
}

} // namespace tf::betelgeuse
