#include "controllers/arena/arena.h"
#include "controllers/arena/fixture_list.h"
#include "model/base/json.h"
#include "model/storage/files.h"
#include "tests/support/matches.h"
#include "tests/support/scripts.h"

#include <QTemporaryDir>

#include <numeric>

namespace series_test {

using namespace tf;
using namespace tf::test;

namespace {

ArenaPlan seriesOf(const QStringList &players, int games, int series)
{
    ArenaPlan plan = ArenaPlan::match(seated(setupOf("battleship", {}, 1, "classic"), players),
                                      games, {.nodes = 20'000});
    plan.setSeries(series);
    return plan;
}

ArenaResult run(const ArenaPlan &plan, const ArenaLogs &logs = {})
{
    return runArena(plan, [] { return false; }, [](const ArenaResult &) {}, logs);
}

QList<QByteArray> savesOf(const ArenaPlan &plan)
{
    QList<QByteArray> saves;
    for (int game = 1; game <= plan.games; ++game)
        saves << *readFile(plan.pathOf(game));
    return saves;
}

} // namespace

class SeriesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyGameIsInOneSeriesOfOneShard()
    {
        ArenaPlan plan = seriesOf({"casual", "novice"}, 11, 4);
        plan.format = ArenaPlan::Format::RoundRobin;
        plan.entrants << plan.entrants.first();
        QList<int> numbers;
        for (plan.shard = {1, 2}; plan.shard.index <= 2; ++plan.shard.index) {
            const qsizetype before = numbers.size();
            const FixtureList fixtures(plan);
            for (int index = 0; index < fixtures.seriesCount(); ++index) {
                const int series = plan.shard.index + 2 * index;
                for (const int number : fixtures.gamesOf(series)) {
                    QCOMPARE(fixtures.seriesOf(number), series);
                    QCOMPARE(fixtures.fixture(number).table, (series - 1) % 3);
                    numbers << number;
                }
            }
            QCOMPARE(numbers.size() - before, plan.gameCount());
        }
        std::ranges::sort(numbers);
        QList<int> all(33);
        std::iota(all.begin(), all.end(), 1);
        QCOMPARE(numbers, all);
    }

    void memoryPaysAgainstAHabit()
    {
        // Level 7 hides along the coast.
        const ArenaResult strangers = run(seriesOf({"master", "level:7"}, 60, 1));
        const ArenaResult rivals = run(seriesOf({"master", "level:7"}, 60, 30));
        QCOMPARE_GT(rivals.players[0].wins, strangers.players[0].wins);
        QCOMPARE_LT(rivals.turns.mean(), strangers.turns.mean() - 1);
    }

    void aSeriesIsOneObservation()
    {
        // However many games it has, one series says no more than one game.
        const ArenaResult result = run(seriesOf({"skilled", "novice"}, 40, 40));
        QCOMPARE(result.players[0].wins, 40);
        QCOMPARE(result.estimateOf(0).low, ScoreEstimate::of(1, 1).low);

        ArenaPlan tested = seriesOf({"skilled", "novice"}, 1000, 5);
        tested.test = {0, 200};
        const ArenaResult decided = run(tested);
        QCOMPARE(decided.test->verdict(), Sprt::Verdict::H1);
        QCOMPARE(decided.games % 5, 0);
    }

    void aResumedSeriesRemembersItsSavedGames()
    {
        const QTemporaryDir folder;
        ArenaPlan plan = seriesOf({"master", "casual"}, 8, 4);
        plan.saveFolder = folder.path();
        plan.jobs = 2;
        VERIFY_OK(run(plan).status);
        const QList<QByteArray> unbroken = savesOf(plan);
        for (const int game : {3, 4, 8})
            QVERIFY(QFile::remove(plan.pathOf(game)));
        plan.resumes = true;
        QCOMPARE(run(plan).games, 8);
        QCOMPARE(savesOf(plan), unbroken);

        plan.setSeries(2);
        VERIFY_REFUSED(run(plan).status, "--series was 4, and is now 2");
    }

    void aProgramIsToldItsOwnPastWhenItStarts()
    {
        const QTemporaryDir folder;
        const QString heard = folder.filePath("heard");
        const QString program = "cmd:"
                                + scriptCommand(folder.filePath("bot.py"),
                                                "with Path(__file__).with_name('heard').open('a') "
                                                "as file: print(input(), file=file)\n"
                                                "answer('resign')");
        QCOMPARE(run(seriesOf({program, "novice"}, 4, 3)).games, 4);
        QList<QList<int>> seats;
        for (const QByteArray &line : readFile(heard)->trimmed().split('\n')) {
            seats.emplace_back();
            for (const auto &game : parseJsonObject(line)->value("past").toArray())
                seats.last() << game.toObject().value("view")["seat"].toInt();
        }
        QCOMPARE(seats, QList<QList<int>>({{}, {0}, {0, 1}, {}}));
    }
};

QTEST_GUILESS_MAIN(SeriesTest)

} // namespace series_test

#include "series_test.moc"
