#include "model/bots/bot.h"
#include "model/games/evopawness/zero_features.h"
#include "model/learning/weight_file.h"
#include "model/storage/files.h"
#include "tests/support/matches.h"
#include "tests/support/networks.h"
#include "tests/support/system.h"

#include <QTemporaryDir>

#include <numeric>

namespace self_taught_test {

using namespace tf;
using namespace tf::test;

namespace {

const zero::SelfTaught &agent()
{
    return *setupOf("evopawness").game->selfTaught;
}

learning::Network untrained()
{
    return randomNetwork(agent().architecture());
}

Expected<Bot> botFor(const QString &id, const Setup &setup, Warnings *warnings = nullptr)
{
    return Bot::of(*Player::parse(id), *setup.game, setup.rules, warnings);
}

std::shared_ptr<const SeatView> moversView(const Match &match)
{
    return match.view(Viewer::atSeat(*match.toMove()));
}

} // namespace

class SelfTaughtTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void theSearchProvesAWinWithNoTraining()
    {
        const Setup setup = setupOf(
            "evopawness", {{"kingHp", 2}, {"soldierStep", 8}, {"soldierHp", 9}, {"runes", "off"}});
        const Match match = matchAfter(setup, "e8+ a2+ e8xe1 a2-a3");
        const zero::SearchResult result = agent().think(learning::Network(agent().architecture()),
                                                        *moversView(match), {.nodes = 100'000});
        QCOMPARE(result.decision.action, "e8xe1");
        QVERIFY(result.decision.value > 0.99 && result.decision.nodes < 1000);
    }

    void itNeverSeesTheDice()
    {
        const auto thought = [](Seed dice) {
            const Match match = matchAfter(setupOf("evopawness", {}, dice), "a8+ a2+ a8-a7");
            return agent()
                .think(untrained(), *moversView(match), {.nodes = 2000, .seed = 1})
                .decision.value;
        };
        QCOMPARE(thought(1), thought(2));
    }

    void chanceIsWhereverTheDiceMatter()
    {
        using namespace evopawness;
        State state = State::initial(setupOf("evopawness").rules, 1);
        Random random(1);
        int chancy = 0;
        for (; !state.outcome(); state.apply(EvoPawness::randomAction(state.view(), random))) {
            for (const Action action : state.board.legalActions(state.rules)) {
                std::array futures{ZeroFeatures::sampleState(state.view(), random.next()),
                                   ZeroFeatures::sampleState(state.view(), random.next())};
                for (State &future : futures)
                    future.apply(action);
                QVERIFY(futures[0].board == futures[1].board
                        || ZeroFeatures::isStochastic(state.view(), action));
                chancy += int(futures[0].board != futures[1].board);
            }
        }
        QVERIFY(chancy > 0);
    }

    void aMirrorImageLooksTheSameUnlessTheRunesAreFixed()
    {
        for (const char *runes : {"off", "fixed"}) {
            const auto utility = [&](const char *actions) {
                const Match match = matchAfter(setupOf("evopawness", {{"runes", runes}}), actions);
                return agent().evaluate(untrained(), *moversView(match)).utility;
            };
            QCOMPARE(utility("a8+ g2+ a8-a7") == utility("i8+ c2+ i8-i7"), runes == QString("off"));
        }
    }

    void selfPlayGivesSoundSamplesUnderAnyRules()
    {
        const learning::Network network = untrained();
        for (const QJsonObject &rules : QList<QJsonObject>{{},
                                                           {{"turnLimit", 1}},
                                                           {{"manaStart", 0}, {"manaPerTurn", 0}},
                                                           {{"soldierStep", 8},
                                                            {"kingStep", 8},
                                                            {"soldierHp", 99},
                                                            {"manaMax", 99},
                                                            {"manaPerTurn", 99},
                                                            {"runePeriod", 1}}}) {
            const auto samples = agent().selfPlay(
                network, *moversView(Match(setupOf("evopawness", rules))), 8, 1, {});
            QVERIFY(!samples.empty());
            for (const zero::TrainingSample &sample : samples) {
                QVERIFY(std::abs(sample.utility) <= 1);
                QVERIFY(std::abs(std::reduce(sample.policy.begin(), sample.policy.end()) - 1)
                        < 1e-4);
                for (const auto &side : sample.features)
                    QVERIFY(std::ranges::max(side) < evopawness::ZeroFeatures::featureCount);
            }
        }
    }

    void theShippedWeightsBeatCasualUnderTheirOwnPresets()
    {
        for (const char *preset : {"original", "rebalanced"}) {
            Warnings warnings;
            const Setup setup = setupOf("evopawness", {}, 1, preset);
            const auto bot = botFor("zero", setup, &warnings);
            VERIFY_OK(bot);
            QCOMPARE(warnings, Warnings());
            for (const int seat : {0, 1}) {
                Match match(setup);
                while (const auto mover = match.toMove()) {
                    const auto view = moversView(match);
                    VERIFY_OK(match.play((*mover == seat ? bot->think(*view, {.nodes = 100})
                                                         : view->think({Level::Casual}))
                                             .action));
                }
                QCOMPARE(match.outcome()->winner(), seat);
            }
        }
    }

    void aFileIsRefusedByNameOrPlaysWithAWarning()
    {
        const Setup setup = setupOf("evopawness");
        const QString path = m_folder.filePath("my net.tfnet");
        const QByteArray sound =
            learning::encodeNetwork(untrained(), setup.rules.with({{"kingHp", 9}}).toJson());
        VERIFY_REFUSED(botFor("zero:" + path, setup), "my net.tfnet: " NO_SUCH_FILE);
        VERIFY_OK(writeFile(path, sound));
        Warnings warnings;
        VERIFY_OK(botFor("ZERO:" + path, setup, &warnings));
        VERIFY_CONTAINS(warnings.join(""), "my net.tfnet was trained under other rules (kingHp)");

        VERIFY_OK(writeFile(path, sound.chopped(1)));
        VERIFY_REFUSED(botFor("zero:" + path, setup), "my net.tfnet: it is cut short");
        VERIFY_OK(writeFile(path, *readFile(":/weights/betelgeuse.tfnet")));
        VERIFY_REFUSED(botFor("zero:" + path, setup), "holds weights for 'betelgeuse'");
        VERIFY_REFUSED(botFor("zero", setupOf("battleship")), "Battleship has no self-taught bot");
        VERIFY_REFUSED(Player::parse("zero:"), "unknown player");
    }
};

QTEST_GUILESS_MAIN(SelfTaughtTest)

} // namespace self_taught_test

#include "self_taught_test.moc"
