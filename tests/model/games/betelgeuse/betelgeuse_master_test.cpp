#include "model/base/memo.h"
#include "model/games/betelgeuse/betelgeuse.h"
#include "model/games/betelgeuse/bots/counterplanner.h"
#include "model/games/betelgeuse/bots/search.h"
#include "model/games/betelgeuse/prospects/prospect.h"
#include "model/games/betelgeuse/rules/odds.h"
#include "model/games/betelgeuse/rules/turn_resolver.h"
#include "model/games/betelgeuse/training/training_rules.h"
#include "model/statistics/sample.h"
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

Plan searched(const State &state, qint64 nodes, Seed seed = 1)
{
    Budget budget({.nodes = nodes});
    return searchPlans(moversView(state), budget, Random(seed));
}

State afterTurns(State state, int turns)
{
    while (state.sky.turn <= turns)
        playTurn(state, searched(state, 5000).orders());
    return state;
}

Evaluation evaluationOf(const State &state, const Sorties &sorties)
{
    Budget budget({.nodes = 1});
    return Planner(state.rules, state.sky, budget)
        .consider(moversSituation(state))
        .evaluate(sorties)
        .evaluation;
}

Sorties explained(const State &state, const Orders &orders)
{
    const Routes routes(state.sky);
    const Situation situation = moversSituation(state);
    Proposer proposer(state.rules, routes);
    proposer.survey(situation);
    return proposer.adopt(orders);
}

State wideSky(Seed seed)
{
    return Betelgeuse::initialState(wideSkyRules(), seed);
}

/// The seat's stars are 0 and 3, four turns and two from the neutral star 2. The rival's is 1.
State starsInARow()
{
    State state = wideSky(1);
    state.rules.stars = 4;
    state.rallies.resize(4);
    const auto star = [](int x, int owner, int ships) {
        return Star{
            .place = {x, 0}, .production = 2, .owner = owner, .ships = ships, .defence = 0.5};
    };
    state.sky.stars = {star(0, 0, 30), star(16, 1, 30), star(8, neutral, 40), star(4, 0, 30)};
    return state;
}

} // namespace

class BetelgeuseMasterTest : public QObject
{
    Q_OBJECT

private slots:
    void proposalsStayLegalUnderAnyRules()
    {
        int launches = 0;
        for (Seed seed = 0; seed < 40; ++seed) {
            Random random(seed);
            State state = Betelgeuse::initialState(anyRules(random, 40), seed);
            const Routes routes(state.sky);
            Proposer proposer(state.rules, routes);
            while (!Betelgeuse::outcome(state) && state.sky.turn < 30) {
                const Situation situation = moversSituation(state);
                proposer.survey(situation);
                Sorties sorties;
                for (int change = 0; change < 8; ++change) {
                    if (Sorties other = sorties; proposer.vary(other, random))
                        sorties = other;
                }
                for (const Launch &launch : ordersOf(sorties)) {
                    VERIFY_OK(Betelgeuse::parse(state, Betelgeuse::notation(launch)));
                    Betelgeuse::apply(state, launch);
                    ++launches;
                }
                Betelgeuse::apply(state, End{});
            }
        }
        QCOMPARE_GT(launches, 1000);
    }

    void theFleetsOfAMissionLandTogether()
    {
        const State state = starsInARow();
        const Sorties sorties = explained(state, {{0, 2, 30}});
        QCOMPARE(sorties.size(), 2);
        QCOMPARE(sorties[1].launch.from, 3);
        QCOMPARE(sorties[1].delay, state.sky.travelTime(0, 2) - state.sky.travelTime(3, 2));
        QCOMPARE_GT(sorties[1].delay, 0);
        QCOMPARE(sorties[1].purpose, Purpose::Take);
        QCOMPARE(ordersOf(sorties), Orders({{0, 2, 30}}));
    }

    void aFleetKnowsItsPurpose()
    {
        State state = starsInARow();
        state.sky.turn = 2; // The first turn's orders are no longer secret.
        const int landing = state.sky.turn + state.sky.travelTime(0, 2);
        const auto purposeOf = [&](int to) {
            return explained(state, {{0, to, 30}}).at(0).purpose;
        };
        QCOMPARE(purposeOf(3), Purpose::Regroup);
        state.sky.fleets = {{1, 1, 2, 60, 1, landing - 1}};
        QCOMPARE(purposeOf(2), Purpose::Snipe);
        state.sky.fleets = {{1, 1, 3, 50, 1, landing}};
        QCOMPARE(purposeOf(3), Purpose::Hold);
        state.sky.fleets = {{1, 1, 3, 50, 1, state.sky.turn}};
        QCOMPARE(purposeOf(3), Purpose::Retake);
    }

    void itMixesItsPlansInASimultaneousTurn()
    {
        int mixed = 0;
        for (Seed map = 0; map < 4; ++map) {
            const State state = afterTurns(startOf("duel", map), 9);
            const Orders first = searched(state, 50'000, 0).orders();
            for (Seed seed = 1; seed < 6; ++seed)
                mixed += searched(state, 50'000, seed).orders() == first ? 0 : 1;
        }
        QCOMPARE_GT(mixed, 2);
    }

    void itAnswersOrdersThatItOnlyExpects()
    {
        // The rival is expected to empty its home at the neutral star.
        const State state = starsInARow();
        const Situation situation = moversSituation(state);
        std::vector<JointOrders> replies(3);
        replies[0][1] = replies[2][1] = {{1, 2, 30}};
        Budget budget({.nodes = 1'000'000});
        Counterplanner planner(state.rules, situation, {1}, replies, budget, builtInNetwork());
        QCOMPARE(planner.replyCount(), 2);

        const Plan waiting = planner.evaluate({});
        QCOMPARE_GT(planner.swing(waiting, 0), 0);
        QCOMPARE_LT(std::abs(2 * planner.swing(waiting, 0) + planner.swing(waiting, 1)), 1e-5);
        Random random(1);
        Plan plan = planner.counter(waiting, 0, random);
        for (int round = 0; round < 20; ++round)
            plan = planner.improve(plan, random);
        QCOMPARE_GT(plan.evaluation.merit(), waiting.evaluation.merit());
        QVERIFY(!plan.orders().empty());
    }

    void itIsStrongOnAWideSky()
    {
        int wins = 0;
        for (Seed seed = 0; seed < 12; ++seed) {
            State state = wideSky(seed);
            const int seat = int(seed % 2);
            while (!state.outcome()) {
                if (state.toMove == seat)
                    playTurn(state, searched(state, 8000).orders());
                else
                    Betelgeuse::apply(
                        state,
                        Betelgeuse::think(moversView(state), {.level = Level::Skilled}).action);
            }
            wins += state.outcome()->utility(seat) > 0 ? 1 : 0;
        }
        QCOMPARE_GE(wins, 9);
    }

    void itThinksOnceForAWholeTurn()
    {
        State state = wideSky(1);
        const Thinking thinking{.time = std::chrono::milliseconds(20),
                                .memo = std::make_shared<Memo>()};
        const auto first = Betelgeuse::think(moversView(state), thinking);
        QCOMPARE_GT(first.nodes, 0);
        State other = state;
        ++other.sky.stars[1].ships;
        QVERIFY(std::holds_alternative<Launch>(first.action));
        Betelgeuse::apply(state, first.action);
        QCOMPARE(Betelgeuse::think(moversView(state), thinking).nodes, 0);
        // The plan was for another position.
        QCOMPARE_GT(Betelgeuse::think(moversView(other), thinking).nodes, 0);
    }

    void theForecastFollowsTheExactOdds()
    {
        State state = startOf("original", 1);
        state.rules.productionCycle = 20;
        const Routes routes(state.sky);
        StarFutures futures(state.rules, routes);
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
        const float launched =
            evaluationOf(state, {{.launch = {0, 3, state.rules.startShips - 4}}}).utility;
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
        QCOMPARE_GT(std::ranges::count(searched(state, 200'000).orders(), giant, &Launch::to), 0);
    }

    void itThrowsNoShipsAwayInADeadlock()
    {
        for (Seed seed = 0; seed < 40; ++seed) {
            State state = startOf("original", seed);
            state.sky.turn = 101 + int(seed);
            for (Star &star : state.sky.stars)
                star.ships = star.owner == neutral ? 100 : 200;
            for (const Launch &launch : searched(state, 20'000).orders())
                QCOMPARE_GT(launch.ships, 100);
        }
    }

    void aSmallAttackIsKeptWhereItCanMatter()
    {
        State state = startOf("original", 1);
        state.sky.turn = 101;
        state.sky.stars[0].ships = state.sky.stars[1].ships = 200;
        const auto isKept = [](const State &game) { return !explained(game, {{0, 1, 5}}).empty(); };
        QVERIFY(!isKept(state));

        State withAFleetAhead = state;
        withAFleetAhead.sky.fleets.push_back({0, 0, 1, 300, 100, 102});
        QVERIFY(isKept(withAFleetAhead));
        State atAGoodRate = state;
        atAGoodRate.sky.stars[1].defence = 0.4;
        QVERIFY(isKept(atAGoodRate));
        state.sky.turn = state.rules.turnLimit - state.sky.travelTime(0, 1);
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
        QCOMPARE_LT(std::abs(evaluation.utility + 0.47508F), 1e-4F);
        QCOMPARE_LT(std::abs(evaluation.lead + 0.19258F), 1e-4F);
    }
};

QTEST_GUILESS_MAIN(BetelgeuseMasterTest)

} // namespace betelgeuse_master_test

#include "betelgeuse_master_test.moc"
