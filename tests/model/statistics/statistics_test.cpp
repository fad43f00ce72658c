#include "model/base/random.h"
#include "model/statistics/joint_ratings.h"
#include "model/statistics/matrix_game.h"
#include "model/statistics/sprt.h"
#include "tests/support/matches.h"

namespace statistics_test {

using namespace tf;

namespace {

/// Games with a known mean score. Some seeds decide both games for one seat, or for one player.
struct World
{
    double seatLuck = 0;
    double playerLuck = 0;
    double draws = 0;

    std::array<double, 2> pair(double score, Random &random) const
    {
        const double luck = random.fraction();
        if (luck < seatLuck)
            return {1, 0};
        const double rest = (score - seatLuck / 2) / (1 - seatLuck);
        const auto game = [&] {
            const double roll = random.fraction();
            return roll < draws ? 0.5 : double(roll < rest + draws / 2);
        };
        const double first = game();
        return {first, random.chance(playerLuck) ? first : game()};
    }

    Evidence duel(double score, int pairs, Random &random) const
    {
        PairedScore total;
        for (int count = 0; count < pairs; ++count) {
            PairedScore::Group group;
            for (const double points : pair(score, random))
                total.add(group, points);
        }
        return total.evidence();
    }
};

World fetchWorld()
{
    QFETCH(double, seatLuck);
    QFETCH(double, playerLuck);
    QFETCH(double, draws);
    return {seatLuck, playerLuck, draws};
}

void addWorlds()
{
    QTest::addColumn<double>("seatLuck");
    QTest::addColumn<double>("playerLuck");
    QTest::addColumn<double>("draws");
    QTest::newRow("independent games") << 0.0 << 0.0 << 0.0;
    QTest::newRow("many draws") << 0.0 << 0.0 << 0.4;
    QTest::newRow("seeds that favour a seat") << 0.4 << 0.0 << 0.1;
    QTest::newRow("seeds that favour a player") << 0.0 << 0.7 << 0.1;
}

} // namespace

#define VERIFY_COVERAGE(covered, trials)                                                           \
    do {                                                                                           \
        const double share = double(covered) / (trials);                                           \
        qInfo("covered %.1f%%", 100 * share);                                                      \
        QVERIFY(share >= 0.93 && share <= 0.97);                                                   \
    } while (false)

class StatisticsTest : public QObject
{
    Q_OBJECT

private slots:
    void regretMatchingFindsTheEquilibrium()
    {
        // Rock, paper and scissors, where rock's win counts double, and a fourth that always loses.
        const std::vector<double> chances =
            solveMatrixGame({{0, -1, 2}, {1, 0, -1}, {-2, 1, 0}, {-1, -2, -3}});
        const std::array exact{0.25, 0.5, 0.25, 0.0};
        QCOMPARE(chances.size(), exact.size());
        for (std::size_t row = 0; row < exact.size(); ++row)
            QCOMPARE_LT(std::abs(chances[row] - exact[row]), 0.02);
    }

    void aScoresIntervalCoversTheTruth_data() { addWorlds(); }
    void aScoresIntervalCoversTheTruth()
    {
        const World world = fetchWorld();
        Random random(1);
        constexpr int trials = 4000;
        for (const int pairs : {20, 50, 200}) {
            int covered = 0;
            for (int trial = 0; trial < trials; ++trial) {
                const double truth = 0.3 + 0.4 * random.fraction();
                const ScoreEstimate rating =
                    pooledEstimate(std::array{world.duel(truth, pairs, random)});
                covered += int(rating.low <= truth && truth <= rating.high);
            }
            VERIFY_COVERAGE(covered, trials);
        }
    }

    void aTournamentsIntervalsCoverTheTruth_data() { addWorlds(); }
    void aTournamentsIntervalsCoverTheTruth()
    {
        const World world = fetchWorld();
        Random random(2);
        constexpr std::array truth{90.0, 20.0, -30.0, -80.0};
        constexpr int trials = 1500;
        for (const int hosts : {4, 1}) { // A round robin, and a gauntlet.
            int elosCovered = 0;
            int scoresCovered = 0;
            for (int trial = 0; trial < trials; ++trial) {
                std::vector<Duel> duels;
                for (int first = 0; first < hosts; ++first) {
                    for (int second = first + 1; second < 4; ++second)
                        duels.push_back(
                            {first, second,
                             world.duel(scoreOf(truth[first] - truth[second]), 25, random)});
                }
                const std::vector<Elo> elos = jointRatings(4, duels);
                for (int player = 0; player < 4; ++player)
                    elosCovered += int(elos[player].low <= truth[player]
                                       && truth[player] <= elos[player].high);
                const double score = (scoreOf(70) + scoreOf(120) + scoreOf(170)) / 3;
                const ScoreEstimate rating = pooledEstimate(
                    std::array{duels[0].evidence, duels[1].evidence, duels[2].evidence});
                scoresCovered += int(rating.low <= score && score <= rating.high);
            }
            VERIFY_COVERAGE(elosCovered, 4 * trials);
            VERIFY_COVERAGE(scoresCovered, trials);
        }
    }

    void theTestErrsNoMoreThanItSays_data() { addWorlds(); }
    void theTestErrsNoMoreThanItSays()
    {
        const World world = fetchWorld();
        Random random(3);
        constexpr int trials = 2000;
        for (const double truth : {0.0, 100.0}) {
            int errors = 0;
            for (int trial = 0; trial < trials; ++trial) {
                Sprt test({0, 100});
                while (!test.verdict()) {
                    const auto [first, second] = world.pair(scoreOf(truth), random);
                    test.add(first + second);
                }
                errors += int((test.verdict() == Sprt::Verdict::H1) != (truth > 0));
            }
            qInfo("erred %.1f%%", 100.0 * errors / trials);
            QVERIFY(errors > 0 && errors <= trials / 20);
        }
    }

    void aPairThatIsRepeatedIsWorthOnePair()
    {
        for (const double second : {0.0, 0.5, 1.0}) {
            PairedScore score;
            for (int pairs = 1; pairs <= 1000; ++pairs) {
                PairedScore::Group group;
                score.add(group, 1);
                score.add(group, second);
                QVERIFY(std::abs(score.evidence(1.0 / pairs).worth - 1) < 1e-6);
            }
        }
    }

    void jointRatingsRecoverExactScores()
    {
        const auto exact = [](double lead) { return Evidence{scoreOf(lead), 1e7, 1e7}; };
        const auto elos =
            jointRatings(3, std::array{Duel{0, 1, exact(300)}, Duel{1, 2, exact(600)}});
        QCOMPARE(std::lround(elos[0].estimate), 400);
        QCOMPARE(std::lround(elos[2].estimate), -500);
    }

    void sweepsAndUnplayedDuelsStayFiniteAndInOrder()
    {
        std::vector<Duel> duels{{0, 16, {}}};
        for (int first = 0; first < 16; ++first) {
            for (int second = first + 1; second < 16; ++second)
                duels.push_back({first, second, {1, 1000, 500}});
        }
        const std::vector<Elo> elos = jointRatings(17, duels);
        for (int player = 1; player < 16; ++player)
            QVERIFY(elos[player].estimate < elos[player - 1].estimate);
        QVERIFY(std::isfinite(elos[16].low) && elos[16].high - elos[16].low > 1000);
    }

    void hypothesesAreReadStrictly()
    {
        QCOMPARE(Sprt::Hypotheses::parse(" -2.5, +10")->id(), "-2.5,10");
        VERIFY_REFUSED(Sprt::Hypotheses::parse("10"), "two Elo leads");
        VERIFY_REFUSED(Sprt::Hypotheses::parse("5,5"), "less than");
        VERIFY_REFUSED(Sprt::Hypotheses::parse("0,nan"), "from -1000 to 1000");
    }
};

QTEST_GUILESS_MAIN(StatisticsTest)

} // namespace statistics_test

#include "statistics_test.moc"
