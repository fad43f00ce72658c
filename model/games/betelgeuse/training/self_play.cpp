#include "model/games/betelgeuse/training/self_play.h"

#include "model/base/portable_math.h"
#include "model/games/betelgeuse/bots/belief.h"
#include "model/games/betelgeuse/bots/novice.h"
#include "model/games/betelgeuse/bots/planner.h"
#include "model/games/betelgeuse/bots/styles.h"
#include "model/games/betelgeuse/rules/turn_resolver.h"
#include "model/games/betelgeuse/training/training_rules.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace tf::betelgeuse {
namespace {

using learning::Example;

/// From -1, with nothing, through 0 with an even share, to 1 with everything. Production counts for
/// twice as much as ships, and the giant for a third of it all.
float presentLead(const Sky &sky, const Rules &rules, int seat)
{
    const auto standings = sky.standings();
    const auto leadIn = [&](int Standing::*figure) {
        const auto own = float(standings[seat].*figure);
        float rivals = 0;
        for (int other = 0; other < rules.players; ++other)
            rivals += other == seat ? 0 : float(standings[other].*figure);
        rivals /= float(rules.players - 1);
        return (own - rivals) / std::max(1.0F, own + rivals);
    };
    const float lead = std::lerp(leadIn(&Standing::production), leadIn(&Standing::ships), 1.0F / 3);
    if (rules.giant() == noStar)
        return lead;
    const int holder = sky.stars[rules.giant()].owner;
    const float rivalHolds = holder == neutral ? 0 : -1 / float(rules.players - 1);
    return std::lerp(lead, holder == seat ? 1 : rivalHolds, 1.0F / 3);
}

Situation situationOf(const State &state, int seat)
{
    return Situation::of(View::of(state, Viewer::atSeat(seat)), seat);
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
    TrainingGame(const learning::Network &network, const RuleSet &rules, int effort, Random random)
        : m_random(random), m_effort(effort),
          m_state(State::initial(rules, random.branch(0).next())),
          m_budget({.nodes = std::numeric_limits<qint64>::max()}),
          m_planner(m_state.rules, m_state.sky, m_budget, network),
          m_pace(m_planner.routes().pace())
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
        const int lastTurn = m_random.chance(0.9) ? int(m_pace * float(m_random.between(35, 80)))
                                                  : m_state.rules.turnLimit;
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
        std::vector<float> holdings; ///< As the turn began: 1 for its own star, -1 for a rival's.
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
        if (draw < 0.65)
            return Kind::Learner;
        if (draw < 0.94)
            return Kind::Strategist;
        return draw < 0.97 ? Kind::Novice : Kind::Idle;
    }

    Orders ordersIn(const State &state, bool isRecorded)
    {
        const int seat = state.toMove;
        switch (m_players[seat].kind) {
        case Kind::Learner:
            m_planner.consider(situationOf(state, seat));
            return isRecorded ? learnersOrders(seat) : m_planner.plan(m_effort, m_random).orders();
        case Kind::Strategist:
            return m_planner.ordersInStyle(believedSky(View::of(state, Viewer::atSeat(seat))), seat,
                                           m_players[seat].style);
        case Kind::Novice:
            return noviceOrders(state.sky, state.rules, seat, Random(m_random.next()));
        case Kind::Idle:
            break;
        }
        return {};
    }

    Orders learnersOrders(int seat)
    {
        const Sky &sky = m_state.sky;
        // A raid by a ship or two is no end to a deadlock.
        if (std::ranges::any_of(sky.fleets, [](const Fleet &fleet) { return fleet.ships > 4; }))
            m_lastActiveTurn = sky.turn;
        const bool isDull = isLull() && sky.turn < m_state.rules.turnLimit - 12;
        const bool skips = isDull && m_random.chance(0.9);
        const Plan intended = skips ? m_planner.evaluate({}) : m_planner.plan(m_effort, m_random);
        const bool explores = !isDull && m_random.chance(0.01);
        const Plan played = explores ? otherThan(intended) : intended;
        const Orders orders = played.orders();

        // Battles bring luck, which is best left out of the label; a quiet turn brings none.
        const bool isQuiet = isDull || (orders.empty() && sky.fleets.empty());
        const float lambda = isQuiet ? 0.99F : portable::pow(0.8F, 1 / m_pace);
        Turn turn{.intended = intended.evaluation,
                  .lead = presentLead(sky, m_state.rules, seat),
                  .lambda = explores ? 0 : lambda};
        for (const Star &star : sky.stars)
            turn.holdings.push_back(star.owner == seat ? 1.0F : -float(star.owner != neutral));
        const double keepChance = (float(sky.turn) < 15 * m_pace ? 0.8 : 0.6) * (isDull ? 0.1 : 1)
                                  * (1.2 - std::abs(intended.evaluation.utility));
        if (explores || m_random.chance(keepChance))
            turn.example = addExample(orders);
        if (m_random.chance(0.3 * keepChance)) {
            if (const Orders other = otherThan(played).orders(); other != orders)
                tryForOneTurn(seat, other);
        }
        m_players[seat].turns.push_back(turn);
        m_lopsidedTurns = std::abs(intended.evaluation.utility) > 0.95F ? m_lopsidedTurns + 1 : 0;
        return orders;
    }

    /// The better of two changes, even if it looks worse.
    Plan otherThan(const Plan &plan)
    {
        return std::ranges::max({m_planner.vary(plan, m_random), m_planner.vary(plan, m_random)},
                                {}, [](const Plan &each) { return each.evaluation.merit(); });
    }

    /// Without this the network would learn little of the plans that it turns down.
    void tryForOneTurn(int seat, const Orders &orders)
    {
        const std::size_t example = addExample(orders);
        State state = m_state;
        playTurn(state, orders);
        while (state.isIn[seat] && !state.outcome() && state.toMove != seat)
            playTurn(state, ordersIn(state, false));
        const auto result = resultOf(state, seat);
        const Evaluation next =
            result
                ? *result
                : m_planner.consider(situationOf(state, seat)).plan(m_effort, m_random).evaluation;
        label(example, turnBefore(next, presentLead(state.sky, state.rules, seat)));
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
    Evaluation turnBefore(Evaluation next, float lead) const
    {
        return {next.utility, std::lerp(lead, next.lead, discount())};
    }
    float discount() const { return portable::pow(0.92F, 1 / m_pace); }

    std::size_t addExample(const Orders &orders)
    {
        m_examples.push_back({m_planner.featuresOf(orders)});
        return m_examples.size() - 1;
    }

    void label(std::size_t example, Evaluation worth)
    {
        m_examples[example].values = {worth.utility, worth.lead};
    }

    /// TD(λ): a turn is worth a blend of the next one's evaluation and of how the game went on.
    void labelTurns(int seat)
    {
        std::vector<Turn> &turns = m_players[seat].turns;
        if (turns.empty())
            return;
        Evaluation worth = resultOf(m_state, seat).value_or(turns.back().intended);
        std::ranges::reverse(turns);
        std::vector<float> holdings = turns.front().holdings;
        for (const Turn &turn : turns) {
            if (turn.example) {
                label(*turn.example, worth);
                m_examples[*turn.example].nodeValues = holdings;
            }
            for (std::size_t star = 0; star < holdings.size(); ++star)
                holdings[star] = std::lerp(turn.holdings[star], holdings[star], discount());
            worth = turnBefore({std::lerp(turn.intended.utility, worth.utility, turn.lambda),
                                std::lerp(turn.intended.lead, worth.lead, turn.lambda)},
                               turn.lead);
        }
    }

    Random m_random;
    int m_effort;
    State m_state;
    Budget m_budget;
    Planner m_planner;
    float m_pace;
    std::vector<Player> m_players;
    int m_lastActiveTurn = 0;
    int m_lopsidedTurns = 0;
    std::vector<Example> m_examples;
};

std::vector<Example> playForExamples(const learning::Network &network,
                                     const learning::Recipe::Rules &only, int effort, Random random)
{
    const RuleSet rules = only ? *only : trainingRules(random);
    return TrainingGame(network, rules, effort, random).play();
}

double contest(const learning::Network &challenger, const learning::Network &holder,
               const learning::Recipe::Rules &only, int effort, Seed seed)
{
    Random random(seed / 2);
    const RuleSet rules = only ? *only : trainingRules(random);
    State state = State::initial(rules, random.next());
    const int seat = int(seed % 2);
    Budget budget({.nodes = std::numeric_limits<qint64>::max()});
    Planner own(state.rules, state.sky, budget, challenger);
    Planner other(state.rules, state.sky, budget, holder);
    constexpr int longestGame = 200;
    while (!state.outcome() && state.isIn[seat] && state.sky.turn <= longestGame) {
        Planner &planner = state.toMove == seat ? own : other;
        planner.consider(situationOf(state, state.toMove));
        playTurn(state, planner.plan(effort, random).orders());
    }
    // Scaled so that an even share of the wins is worth 0, however many play.
    const QList<int> best =
        state.outcome() ? state.outcome()->best : leadersOf(state.sky.standings(), state.isIn);
    const double share = best.contains(seat) ? 1.0 / double(best.size()) : 0;
    return (share * state.rules.players - 1) / (state.rules.players - 1);
}

} // namespace

learning::Recipe trainingRecipe()
{
    return {.architecture = networkArchitecture(),
            .selfPlay = playForExamples,
            .contest = contest,
            .effort = 6};
}

} // namespace tf::betelgeuse
