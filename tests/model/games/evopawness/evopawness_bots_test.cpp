#include "model/core/game_adapter.h"
#include "model/games/evopawness/bots/engine.h"
#include "model/games/evopawness/evopawness.h"
#include "model/games/evopawness/rules/action_applier.h"
#include "model/learning/weight_file.h"
#include "tests/support/matches.h"

#include <QSet>

namespace evopawness_bots_test {

using namespace tf;
using namespace tf::test;

namespace {

Decision<QString> decisionOf(const Match &match, Level level, Seed seed = 1)
{
    return match.view(Viewer::atSeat(*match.toMove()))
        ->think({.level = level, .nodes = 20'000, .seed = seed});
}

Setup sharpRules(int soldierAtk)
{
    return setupOf("evopawness",
                   {{"soldierStep", 8}, {"soldierAtk", soldierAtk}, {"runes", "off"}});
}

} // namespace

class EvoPawnessBotsTest : public QObject
{
    Q_OBJECT

private slots:
    void noviceIsUniform()
    {
        const Match match(setupOf("evopawness"));
        QMap<QString, int> counts;
        for (Seed seed = 0; seed < 2000; ++seed)
            ++counts[decisionOf(match, Level::Novice, seed).action];
        QCOMPARE(counts.size(), 5);
        for (const int count : counts)
            QVERIFY(count > 340 && count < 460);
    }

    void takesAWinInOne()
    {
        const Match match = matchAfter(sharpRules(15), "e8+ a2+");
        for (const Level level : {Level::Casual, Level::Skilled, Level::Master}) {
            QCOMPARE(decisionOf(match, level).action, "e8xe1");
            QVERIFY(decisionOf(match, level).value > 0.99);
        }
    }

    void findsTheOnlyDefence()
    {
        const Match match = matchAfter(sharpRules(8), "e8+ e2+ e8xe1");
        for (const Level level : {Level::Casual, Level::Skilled, Level::Master})
            QCOMPARE(decisionOf(match, level).action, "e2xe8");
    }

    void aWeakLevelFinishesAKingThatItIsHitting()
    {
        const Match match = matchAfter(sharpRules(5), "e8+ a2+ e8xe1 c2+");
        for (const Level level : std::span(allLevels).subspan(indexOf(Level::Casual))) {
            for (Seed seed = 0; seed < 5; ++seed)
                QCOMPARE(decisionOf(match, level, seed).action, "e8xe1");
        }
    }

    void belowTheTopTimeChangesNothing()
    {
        const auto view =
            matchAfter(setupOf("evopawness"), "e8+ a2+ e8-e7 a2-a3").view(Viewer::spectator());
        for (const Level level : std::span(allLevels).first(indexOf(Level::Master))) {
            const auto hasty = view->think({.level = level, .time = std::chrono::milliseconds(0)});
            const auto slow = view->think({.level = level, .time = std::chrono::hours(1)});
            QVERIFY(hasty.action == slow.action && hasty.nodes == slow.nodes);
        }
    }

    void cannotSeeFutureRunes()
    {
        // The first wave comes one action later, and differs with the seed.
        const QString opening = "a8+ i2+ a8-a7";
        const auto first =
            decisionOf(matchAfter(setupOf("evopawness", {}, 1), opening), Level::Master);
        for (Seed seed = 2; seed < 10; ++seed) {
            const auto other =
                decisionOf(matchAfter(setupOf("evopawness", {}, seed), opening), Level::Master);
            QCOMPARE(other.action, first.action);
            QCOMPARE(other.value, first.value);
        }
    }

    void aRandomRuneIsWorthTheMeanOfItsOutcomes()
    {
        using namespace evopawness;
        auto [rules, board] = ViewOf<EvoPawness>::unwrap(
            *matchAfter(setupOf("evopawness"), "a8+ a2+").view(Viewer::spectator()));
        const Action step = Action::move(squareAt(0, 7), squareAt(0, 6));
        const auto utility = [&](Bonus bonus) {
            board.runes[0] = {step.to, bonus};
            return Evaluation::utility(
                Engine(rules).analyse(board, {step}, {.nodes = 1000}, 1).score);
        };

        QVERIFY(utility(Bonus::Hp) != utility(Bonus::Atk));
        QVERIFY(qAbs(utility(Bonus::Unknown)
                     - (utility(Bonus::Hp) + utility(Bonus::Atk) + utility(Bonus::Step)) / 3)
                < 0.002);
    }

    void severalThreadsFindTheDefenceToo()
    {
        const Match match = matchAfter(sharpRules(8), "e8+ e2+ e8xe1");
        QCOMPARE(match.view(Viewer::atSeat(1))
                     ->think({.time = std::chrono::milliseconds(200), .threads = 3})
                     .action,
                 "e2xe8");
    }

    /// The figures are those of release 0.2.0.
    void theBuiltInWeightsAreUnchanged()
    {
        // Under rules that are not a preset's, the master has only this network.
        const auto decision = decisionOf(
            matchAfter(setupOf("evopawness", {{"turnLimit", 999}}), "a8+ a2+"), Level::Master);
        QCOMPARE(decision.action, "a8-a7");
        QCOMPARE_LT(std::abs(decision.value + 0.5214530065746719), 1e-9);
    }

    void theMasterConsultsTheSelfTaughtAgentOnlyUnderItsOwnRules()
    {
        using namespace evopawness;
        QSet<const learning::Network *> networks{nullptr};
        for (const Preset &preset : Rules::schema().presets) {
            Rules rules = Rules::from(preset.rules);
            const Board board = Board::initial(rules);
            const auto scoreBy = [&](const Engine &engine) {
                return engine.analyse(board, board.legalActions(rules), {.nodes = 2000}).score;
            };
            networks << PolicyPrior::networkFor(rules);
            QCOMPARE_NE(scoreBy(Engine::strongest(rules)), scoreBy(Engine(rules)));
            ++rules.manaMax;
            QCOMPARE(scoreBy(Engine::strongest(rules)), scoreBy(Engine(rules)));
        }
        QCOMPARE(networks.size(), 3);
    }

    void theSearchEvaluatesAsTheTrainerDoes()
    {
        using namespace evopawness;
        auto [rules, board] = ViewOf<EvoPawness>::unwrap(
            *matchAfter(setupOf("evopawness"), "a8+ e2+ a8-a7").view(Viewer::spectator()));
        board.quiet = 0;
        const auto network = learning::builtInNetwork(networkArchitecture());
        learning::Activations activations;
        network.forward(Features(rules).inputOf(board), activations);
        QCOMPARE(Evaluation(rules)(board),
                 Score(scorePerLogOdds * network.logit(activations, 0, 0)));
    }

    void keepsToItsNodes()
    {
        const qint64 nodes = decisionOf(Match(setupOf("evopawness")), Level::Master).nodes;
        QVERIFY(nodes >= 20'000 && nodes < 20'020);
    }

    void eachLevelBeatsTheOneBelow()
    {
        const QStringList levels{"novice", "casual", "skilled", "master"};
        for (int level = 1; level < levels.size(); ++level)
            QVERIFY2(leadOf(levels[level], levels[level - 1],
                            setupOf("evopawness", {}, 0, "rebalanced"), 30'000)
                         > 0,
                     qPrintable(levels[level]));
    }
};

QTEST_GUILESS_MAIN(EvoPawnessBotsTest)

} // namespace evopawness_bots_test

#include "evopawness_bots_test.moc"
