#include "model/games/betelgeuse/betelgeuse.h"
#include "model/games/betelgeuse/bots/plans.h"
#include "model/games/betelgeuse/bots/search.h"
#include "model/games/betelgeuse/bots/variation.h"
#include "model/games/betelgeuse/prospects/prospect.h"
#include "model/games/betelgeuse/rules/turn_resolver.h"
#include "model/games/betelgeuse/training/self_play.h"
#include "model/statistics/sample.h"
#include "tests/support/learning.h"
#include "tests/support/matches.h"

namespace betelgeuse_master_test {

using namespace tf;
using namespace tf::test;
using namespace tf::betelgeuse;

namespace {

State startOf(const QString &preset, Seed seed)
{
    return Betelgeuse::initialState(setupOf("betelgeuse", {}, 0, preset).rules, seed);
}

View moversView(const State &state)
{
    return View::of(state, Viewer::atSeat(state.toMove));
}

Situation moversSituation(const State &state)
{
    return Situation::of(moversView(state), state.toMove);
}

Plan searched(const State &state, qint64 nodes)
{
    Budget budget({.nodes = nodes});
    return searchPlans(moversView(state), budget, Random(1));
}

State afterTurns(State state, int turns)
{
    while (state.sky.turn <= turns)
        playTurn(state, searched(state, 5000).orders);
    return state;
}

Evaluation evaluationOf(const State &state, const Orders &orders)
{
    Budget budget({.nodes = 1});
    return Planner(state.rules, state.sky, budget)
        .evaluate(moversSituation(state), orders)
        .evaluation;
}

} // namespace

class BetelgeuseMasterTest : public QObject
{
    Q_OBJECT

private slots:
    void variationsStayLegal()
    {
        for (const char *preset : {"skirmish", "empire"}) {
            State state = startOf(preset, 3);
            Random random(1);
            int launches = 0;
            while (!Betelgeuse::outcome(state)) {
                Orders orders;
                for (int change = 0; change < 8; ++change)
                    orders = variationOf(orders, state.sky, state.rules, state.toMove, random);
                for (const Launch &launch : orders) {
                    VERIFY_OK(Betelgeuse::parse(state, Betelgeuse::notation(launch)));
                    Betelgeuse::apply(state, launch);
                    ++launches;
                }
                Betelgeuse::apply(state, End{});
            }
            QCOMPARE_GT(launches, 20);
        }
    }

    void theForecastFollowsTheExactOdds()
    {
        State state = startOf("original", 1);
        state.rules.productionCycle = 20;
        StarFutures futures(state.rules, state.sky);
        for (const int defenders : {0, 1, 4, 10, 40}) {
            for (int attackers = 1; attackers < 100; ++attackers) {
                state.sky.stars[2].ships = defenders;
                state.sky.fleets = {{0, 0, 2, attackers, 1, 2}};
                futures.compute(state.sky, 0, std::vector<float>(state.rules.stars));
                const double forecast = futures[2].chance[StarFutures::Own][futures.last()];
                QCOMPARE_LT(
                    std::abs(forecast - captureChance(attackers, defenders, state.rules.defence)),
                    0.08);
            }
        }
    }

    void sampledGamesDifferOnlyInWhatIsHidden()
    {
        const State state = afterTurns(startOf("empire", 1), 12);
        const View view = moversView(state);
        const Situation situation = moversSituation(state);
        const int rivalStar =
            int(std::ranges::find(state.sky.stars, 1, &Star::owner) - state.sky.stars.begin());
        Random random(1);
        Sample garrison;
        for (int draw = 0; draw < 500; ++draw) {
            const State sampled = sampledState(view, situation, random);
            QVERIFY(moversView(sampled).stars == view.stars);
            QVERIFY(moversView(sampled).fleets == view.fleets);
            garrison.add(sampled.sky.stars[rivalStar].ships);
        }
        QCOMPARE_GT(garrison.standardError(), 0);
        QCOMPARE_LT(std::abs(garrison.mean() - situation.sky.stars[rivalStar].ships),
                    4 * garrison.standardError());
    }

    void everySeatCanTakeAStarFromTheFirstTurn()
    {
        const auto canTakeAStar = [](const State &state, int seat) {
            for (int star = state.rules.players; star < state.rules.stars; ++star) {
                Sky sky = state.sky;
                const int arrival = sky.launch(seat, star, state.rules.startShips / 2).arrival;
                const Prospect prospect(sky, state.rules, state.rallies, star, seat, arrival);
                if (prospect.after(arrival).chance >= 0.9)
                    return true;
            }
            return false;
        };
        for (const char *preset : {"duel", "empire"}) {
            for (Seed seed = 0; seed < 400; ++seed) {
                const State state = startOf(preset, seed);
                for (int seat = 0; seat < state.rules.players; ++seat)
                    QVERIFY2(canTakeAStar(state, seat), qPrintable(preset + QString::number(seed)));
            }
        }
    }

    void standingOrdersCountAsLaunches()
    {
        State state = startOf("duel", 1);
        const float launched = evaluationOf(state, {{0, 3, state.rules.startShips - 4}}).utility;
        QVERIFY(evaluationOf(state, {}).utility != launched);
        Betelgeuse::apply(state, Rally{0, 3, 4});
        QCOMPARE(evaluationOf(state, {}).utility, launched);
    }

    void itStormsTheGiantBeforeARivalsLastPoint()
    {
        State state = startOf("duel", 1);
        const int giant = state.rules.giant();
        state.sky.stars[giant].owner = 1;
        state.sky.stars[0].ships = 60;
        state.sky.points[1] = state.rules.hold - state.sky.travelTime(0, giant) - 1;
        state.sky.turn = 40;
        QCOMPARE_GT(std::ranges::count(searched(state, 200'000).orders, giant, &Launch::to), 0);
    }

    void itThrowsNoShipsAwayInADeadlock()
    {
        for (Seed seed = 0; seed < 40; ++seed) {
            State state = startOf("original", seed);
            state.sky.turn = 101 + int(seed);
            for (Star &star : state.sky.stars)
                star.ships = star.owner == neutral ? 100 : 200;
            for (const Launch &launch : searched(state, 20'000).orders)
                QCOMPARE_GT(launch.ships, 100);
        }
    }

    void aSmallAttackIsKeptWhereItCanMatter()
    {
        State state = startOf("original", 1);
        state.sky.turn = 101;
        state.sky.stars[0].ships = state.sky.stars[1].ships = 200;
        const auto isKept = [](const State &game) {
            return !withoutFutileAttacks({{0, 1, 5}}, moversSituation(game), game.rules).empty();
        };
        QVERIFY(!isKept(state));

        State withAFleetAhead = state;
        withAFleetAhead.sky.fleets.push_back({0, 0, 1, 300, 100, 102});
        QVERIFY(isKept(withAFleetAhead));
        State atAGoodRate = state;
        atAGoodRate.rules.defence = 0.4;
        QVERIFY(isKept(atAGoodRate));
        state.sky.turn = state.rules.turnLimit;
        QVERIFY(isKept(state));
    }

    void itUsesALargerBudget()
    {
        const View view = moversView(afterTurns(startOf("duel", 1), 9));
        const auto nodesUsed = [&](qint64 nodes) {
            return Betelgeuse::think(view, {.nodes = nodes}).nodes;
        };
        QCOMPARE_LE(nodesUsed(100'000), 100'000);
        QCOMPARE_GT(nodesUsed(1'000'000), 100'000);
    }

    void theBuiltInWeightsAreUnchanged()
    {
        const Evaluation evaluation = evaluationOf(startOf("skirmish", 1), {});
        QCOMPARE_LT(std::abs(evaluation.utility + 0.19309F), 1e-4F);
        QCOMPARE_LT(std::abs(evaluation.lead + 0.11084F), 1e-4F);
    }

    void theGradientIsTheSlopeOfEveryLayer()
    {
        const State state = startOf("skirmish", 1);
        Budget budget({.nodes = 1});
        const learning::Example example{
            Planner(state.rules, state.sky, budget).featuresOf(moversSituation(state), {{0, 2, 4}}),
            {{{0, 1}}, {{0, -0.5F}}}};
        QCOMPARE_LT(worstGradientError(learning::Network::random(networkArchitecture(), Random(1)),
                                       example),
                    0.05);
    }

    void trainingLearnsWhatHoldsInOtherGames()
    {
        const auto [before, after] =
            heldOutLosses(trainingRecipe(), builtInNetwork(),
                          {.effort = 2, .games = 40, .draws = 10'000, .rate = 0.005F});
        for (const NetworkHead head : {UtilityHead, LeadHead})
            QCOMPARE_LT(after[head].squaredError, before[head].squaredError / 2);
    }
};

QTEST_GUILESS_MAIN(BetelgeuseMasterTest)

} // namespace betelgeuse_master_test

#include "betelgeuse_master_test.moc"
