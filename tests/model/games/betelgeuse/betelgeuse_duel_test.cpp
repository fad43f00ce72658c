#include "model/games/betelgeuse/betelgeuse.h"
#include "model/games/betelgeuse/bots/duelist.h"
#include "model/games/betelgeuse/bots/variation.h"
#include "model/games/betelgeuse/training/self_play.h"
#include "tests/support/learning.h"
#include "tests/support/matches.h"

namespace betelgeuse_duel_test {

using namespace tf;
using namespace tf::test;
using namespace tf::betelgeuse;

namespace {

State duelOf(const QString &preset, Seed seed)
{
    return Betelgeuse::initialState(setupOf("betelgeuse", {}, 0, preset).rules, seed);
}

View openView(const State &state)
{
    return View::of(state, Viewer::spectator());
}

} // namespace

class BetelgeuseDuelTest : public QObject
{
    Q_OBJECT

private slots:
    void variationsStayLegal()
    {
        State state = duelOf("skirmish", 3);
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

    void theForecastFollowsTheExactOdds()
    {
        constexpr auto chanceOfHolding =
            offsetof(StarFeatures, own.chanceToHoldInTheEnd) / sizeof(float);
        State state = duelOf("original", 1);
        state.rules.productionCycle = 20;
        FeatureExtractor extractor(state.rules, state.sky);
        for (const int defenders : {0, 1, 4, 10, 40}) {
            for (int attackers = 1; attackers < 100; ++attackers) {
                state.sky.stars[2].ships = defenders;
                state.sky.fleets = {{0, 0, 2, attackers, 1, 2}};
                const double forecast =
                    extractor.extract(state.sky, 0, false).nodes[2][chanceOfHolding];
                QCOMPARE_LT(
                    std::abs(forecast - captureChance(attackers, defenders, state.rules.defence)),
                    0.08);
            }
        }
    }

    void aRivalIsKnownByItsDeeds()
    {
        State state = duelOf("skirmish", 1);
        Duelist duelist(openView(state));
        const auto seemsToPlan = [&] {
            const ByTemperament rivalChances = duelist.pass(state.sky, 0).rivalChances;
            return rivalChances[Temperament::Sharp] + rivalChances[Temperament::Steady];
        };
        QCOMPARE_GT(seemsToPlan(), 0.4F);
        Random random(1);
        while (state.sky.turn < 8) {
            for (const Launch &launch : duelist.plan(state.sky, 0, 20, random).orders)
                Betelgeuse::apply(state, launch);
            Betelgeuse::apply(state, End{});
            Betelgeuse::apply(state, End{});
        }
        QCOMPARE_LT(seemsToPlan(), 0.2F);
        state.sky.launch(1, 0, 3);
        duelist.observe(openView(state));
        QCOMPARE_GT(seemsToPlan(), 0.8F);
    }

    void itsOwnOrdersAreNoEvidence()
    {
        State state = duelOf("skirmish", 1);
        Duelist duelist(openView(state));
        const Duelist::Plan before = duelist.pass(state.sky, 0);
        Betelgeuse::apply(state, Launch{0, 1, 10});
        const Duelist::Plan after = duelist.pass(state.sky, 0);
        QVERIFY(after.rivalChances == before.rivalChances);
        QVERIFY(after.utilities != before.utilities);
        Betelgeuse::apply(state, Cancel{0});
        QVERIFY(duelist.pass(state.sky, 0).utilities == before.utilities);
    }

    /// The figures are those of release 0.2.0.
    void theBuiltInWeightsAreUnchanged()
    {
        const State state = duelOf("skirmish", 1);
        const Duelist::Plan plan = Duelist(openView(state)).pass(state.sky, 0);
        const ByTemperament utilities{{-0.816352F, -0.336714F, 0.923872F, 0.766869F}};
        const ByTemperament chances{{0.416040F, 0.185420F, 0.364852F, 0.033688F}};
        for (int index = 0; index < temperamentCount; ++index) {
            QCOMPARE_LT(std::abs(plan.utilities[index] - utilities[index]), 1e-5F);
            QCOMPARE_LT(std::abs(plan.rivalChances[index] - chances[index]), 1e-5F);
        }
    }

    void theGradientIsTheSlopeOfEveryLayer()
    {
        const State state = duelOf("skirmish", 1);
        const learning::Labels utilities{{0, 1}, {2, -0.5F}};
        const learning::Labels temperaments{{0, 0}, {1, 1}, {2, 0}, {3, 0}};
        const learning::Example example{
            Duelist(openView(state)).featuresOf(state.sky, 0, {{0, 2, 4}}),
            {utilities, temperaments}};
        QCOMPARE_LT(worstGradientError(learning::Network::random(networkArchitecture(), Random(1)),
                                       example),
                    0.05);
    }

    void trainingLearnsWhatHoldsInOtherGames()
    {
        const auto [before, after] =
            heldOutLosses(trainingRecipe(), builtInNetwork(),
                          {.effort = 2, .games = 60, .draws = 20'000, .rate = 0.005F});
        QCOMPARE_LT(after[UtilityHead].squaredError, before[UtilityHead].squaredError / 4);
        QCOMPARE_LT(after[TemperamentHead].crossEntropy, before[TemperamentHead].crossEntropy / 2);
    }
};

QTEST_GUILESS_MAIN(BetelgeuseDuelTest)

} // namespace betelgeuse_duel_test

#include "betelgeuse_duel_test.moc"
