#include "model/games/betelgeuse/betelgeuse.h"
#include "model/games/betelgeuse/bots/duelist.h"
#include "model/games/betelgeuse/bots/variation.h"
#include "model/games/betelgeuse/training/gradient.h"
#include "model/games/betelgeuse/training/training.h"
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
        constexpr int chanceOfHolding = 1;
        State state = duelOf("original", 1);
        state.rules.productionCycle = 20;
        Appraiser appraiser(state.rules, state.sky);
        for (const int defenders : {0, 1, 4, 10, 40}) {
            for (int attackers = 1; attackers < 100; ++attackers) {
                state.sky.stars[2].ships = defenders;
                state.sky.fleets = {{0, 0, 2, attackers, 1, 2}};
                const double forecast =
                    appraiser.portray(state.sky, 0, false).stars[2][chanceOfHolding];
                QCOMPARE_LT(
                    std::abs(forecast - captureChance(attackers, defenders, state.rules.defence)),
                    0.08);
            }
        }
    }

    void aRivalIsKnownByItsDeeds()
    {
        State state = duelOf("skirmish", 1);
        Duelist duelist(View::of(state, Viewer::spectator()));
        const auto seemsToPlan = [&] {
            const ByTemperament suspicions = duelist.pass(state.sky, 0).suspicions;
            return suspicions[Temperament::Sharp] + suspicions[Temperament::Steady];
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
        duelist.observe(View::of(state, Viewer::spectator()));
        QCOMPARE_GT(seemsToPlan(), 0.8F);
    }

    void itsOwnOrdersAreNoEvidence()
    {
        State state = duelOf("skirmish", 1);
        Duelist duelist(View::of(state, Viewer::spectator()));
        const Duelist::Plan before = duelist.pass(state.sky, 0);
        Betelgeuse::apply(state, Launch{0, 1, 10});
        const Duelist::Plan after = duelist.pass(state.sky, 0);
        QVERIFY(after.suspicions == before.suspicions);
        QVERIFY(after.utilities != before.utilities);
        Betelgeuse::apply(state, Cancel{0});
        QVERIFY(duelist.pass(state.sky, 0).utilities == before.utilities);
    }

    void theGradientIsTheSlopeOfEveryLayer()
    {
        const auto network = Trainer::blank(Random(1));
        const State state = duelOf("skirmish", 1);
        const Portrait portrait =
            Duelist(View::of(state, Viewer::spectator())).portraitOf(state.sky, 0, {{0, 2, 4}});
        ValueNetwork::Pass pass;
        const auto logOdds = [&] {
            network->read(portrait, pass);
            return 2 * std::atanh(double(network->utilities(pass)[Temperament::Sharp]));
        };
        const double start = logOdds();
        const auto gradient = std::make_unique<Gradient>(*network);
        gradient->add(portrait, pass, {{1, 0, 0, 0}}, {});

        const QList<int> layers{ValueNetwork::starLayer,      ValueNetwork::hearing,
                                ValueNetwork::selfLayer,      ValueNetwork::neighbourLayer,
                                ValueNetwork::summaryLayer,   ValueNetwork::verdictLayer,
                                ValueNetwork::utilityOutputs, ValueNetwork::suspicionOutputs};
        for (int layer = 0; layer + 1 < layers.size(); ++layer) {
            constexpr float step = 1e-4F;
            const auto original = std::make_unique<ValueNetwork>(*network);
            double expected = 0;
            for (int row = layers[layer]; row < layers[layer + 1]; ++row) {
                for (int unit = 0; unit < ValueNetwork::width; ++unit) {
                    const float slope = gradient->slopes().rows[row][unit];
                    network->rows[row][unit] += step * slope;
                    expected += step * slope * slope;
                }
            }
            QCOMPARE_LT(std::abs((logOdds() - start) / expected - 1), 0.05);
            *network = *original;
        }
    }

    void trainingLearnsFromSelfPlay()
    {
        Random random(1);
        std::vector<Example> examples;
        for (int game = 0; game < 12; ++game)
            std::ranges::move(playForExamples(ValueNetwork::builtIn(), 2, random.branch(game)),
                              std::back_inserter(examples));
        Trainer trainer(*Trainer::blank(random));
        const double before = trainer.fit(examples, 1000, 0, random);
        trainer.fit(examples, 20'000, 0.005F, random);
        QCOMPARE_LT(trainer.fit(examples, 1000, 0, random), before / 4);
    }
};

QTEST_GUILESS_MAIN(BetelgeuseDuelTest)

} // namespace betelgeuse_duel_test

#include "betelgeuse_duel_test.moc"
