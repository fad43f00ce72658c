#include "controllers/arena/arena.h"
#include "model/storage/files.h"
#include "model/storage/save_file.h"
#include "tests/support/matches.h"

#include <QTemporaryDir>

#include <atomic>

namespace arena_test {

using namespace std::chrono_literals;
using namespace tf;
using namespace tf::test;

namespace {

ArenaResult run(const ArenaPlan &plan)
{
    return runArena(plan, [] { return false; }, [](const ArenaResult &) {});
}

} // namespace

class ArenaTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    /// One game of cellar between a shell script and a bot.
    ArenaResult runScript(const QByteArray &script, std::chrono::milliseconds grace = 20s)
    {
        const QString path = m_folder.filePath("my bot.sh");
        if (!writeFile(path, script))
            qFatal("cannot write the script");
        const Setup setup =
            seated(setupOf("cellar", {{"players", 2}}), {"cmd:sh \"" + path + '"', "casual"});
        return run({.setup = setup, .games = 1, .limits = {.time = 1ms}, .grace = grace});
    }

private slots:
    void eachSeedIsPlayedFromEverySeat()
    {
        const Setup setup = seated(setupOf("betelgeuse"), {"skilled", "novice"});
        const ArenaResult result = run({.setup = setup, .games = 3, .saveFolder = m_folder.path()});
        QCOMPARE(result.players[0].wins + result.players[1].wins + result.draws, 3);
        QList<Setup> played;
        for (const char *name : {"game-0001.tfgame", "game-0002.tfgame", "game-0003.tfgame"})
            played << loadMatch(m_folder.filePath(name), catalog())->setup();
        QVERIFY(played[0].seed == played[1].seed && played[1].seed != played[2].seed);
        QCOMPARE(played[1].seats[0].player.id(), "novice");
    }

    void withNodesTheResultIsTheSameForAnyJobs()
    {
        ArenaPlan plan{.setup = seated(setupOf("evopawness"), {"master", "casual"}),
                       .games = 8,
                       .limits = {.nodes = 300},
                       .openingActions = 6};
        const ArenaResult alone = run(plan);
        plan.jobs = 3;
        const ArenaResult together = run(plan);
        QCOMPARE(together.actions.sum(), alone.actions.sum());
        QCOMPARE(together.winsBySeat, alone.winsBySeat);
    }

    void cancellingKeepsTheFinishedGames()
    {
        std::atomic<int> finished = 0;
        const ArenaPlan plan{.setup = seated(setupOf("battleship"), {"novice", "novice"}),
                             .games = 1000};
        const auto result =
            runArena(plan, [&] { return finished >= 5; }, [&](const ArenaResult &) { ++finished; });
        QCOMPARE(result.games, 5);
    }

    void ratesAScore()
    {
        const Rating rating = Rating::of(300, 400);
        QCOMPARE(rating.intervalText(), "70.5% – 79.0%");
        QCOMPARE(rating.eloText(2), "+191 (+152 to +230)");
        QCOMPARE(eloOf(0.25, 4), 0);
    }

    void aProgramPlays()
    {
        const ArenaResult result = runScript(
            R"(while read -r line; do case $line in *'"ms":'*) echo '{"action":"END"}';; esac; done)");
        QVERIFY(result.forfeits.isEmpty());
        QCOMPARE(result.draws, 1);
    }

    void aProgramForfeits_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray &script, const char *cause) {
            QTest::newRow(cause) << script << cause;
        };
        row("echo starting >&2; echo no luck >&2; exit 3", "exited with code 3: no luck");
        row("echo hello; cat >/dev/null", "malformed answer 'hello'");
        row("echo '{}'; cat >/dev/null", "'action' is missing");
        row(R"(echo '{"action":"resign 1"}'; cat >/dev/null)", "illegal action 'resign 1'");
        row("head -c 2000000 /dev/zero; cat >/dev/null", "too long");
    }

    void aProgramForfeits()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, cause);
        const ArenaResult result = runScript(script);
        QCOMPARE(result.players[1].wins, 1);
        VERIFY_CONTAINS(result.forfeits.first().cause, cause);
    }

    void aSilentProgramIsEndedWithItsChildren()
    {
        const QString pidFile = m_folder.filePath("pid");
        const ArenaResult result =
            runScript("sleep 60 & echo $! > '" + QFile::encodeName(pidFile) + "'; wait", 500ms);
        VERIFY_CONTAINS(result.forfeits.first().cause, "no answer");
        // A process that has ended has no command line, even before it is reaped.
        const QString commandLine = "/proc/" + readFile(pidFile)->trimmed() + "/cmdline";
        QTRY_VERIFY(!readFile(commandLine) || readFile(commandLine)->isEmpty());
    }
};

QTEST_GUILESS_MAIN(ArenaTest)

} // namespace arena_test

#include "arena_test.moc"
