#include "controllers/arena/arena.h"
#include "controllers/arena/fixture_list.h"
#include "model/storage/files.h"
#include "model/storage/save_file.h"
#include "tests/support/matches.h"
#include "tests/support/scripts.h"
#include "tests/support/system.h"

#include <QLockFile>
#include <QTemporaryDir>

#include <algorithm>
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

    QStringList m_log;

    /// One game of cellar between a program and a bot.
    ArenaResult runProgram(const QString &command, Allowances allowances = {})
    {
        const Setup setup =
            seated(setupOf("cellar", {{"players", 2}}), {"cmd:" + command, "casual"});
        m_log.clear();
        ArenaPlan plan = ArenaPlan::match(setup, 1, {.time = 1ms});
        plan.allowances = allowances;
        return runArena(
            plan, [] { return false; }, [](const ArenaResult &) {},
            [this](int, int) { return [this](const QString &line) { m_log << line; }; });
    }

    ArenaResult runScript(const QByteArray &script, Allowances allowances = {20s, 0s})
    {
        return runProgram(scriptCommand(m_folder.filePath("my bot.py"), script), allowances);
    }

private slots:
    void eachSeedIsPlayedFromEverySeat()
    {
        const Setup setup = seated(setupOf("betelgeuse"), {"skilled", "novice"});
        ArenaPlan plan = ArenaPlan::match(setup, 3);
        plan.saveFolder = m_folder.path();
        const ArenaResult result = run(plan);
        QCOMPARE(result.players[0].wins + result.players[1].wins + result.draws, 3);
        QList<Setup> played;
        for (const char *name : {"game-0001.tfgame", "game-0002.tfgame", "game-0003.tfgame"})
            played << loadMatch(m_folder.filePath(name), catalog())->setup();
        QVERIFY(played[0].seed == played[1].seed && played[1].seed != played[2].seed);
        QCOMPARE(played[1].seats[0].player.id(), "novice");
    }

    void firstMovesAreSharedAsEvenlyAsTheNumbersAllow()
    {
        using enum ArenaPlan::Format;
        for (const ArenaPlan::Format format : {RoundRobin, Gauntlet}) {
            for (int count = 2; count <= 9; ++count) {
                const ArenaPlan plan{.setup = setupOf("battleship"),
                                     .entrants = QList<Entrant>(count),
                                     .format = format,
                                     .games = 3};
                QList<int> lead(count);
                for (int number = 1; number <= plan.gameCount(); ++number) {
                    const Fixture fixture = FixtureList(plan).fixture(number);
                    ++lead[fixture.players[0]];
                    --lead[fixture.players[1]];
                }
                QVERIFY(std::ranges::min(lead) >= -1 && std::ranges::max(lead) <= 1);
            }
        }
    }

    void withNodesTheResultIsTheSameForAnyJobs()
    {
        ArenaPlan plan = ArenaPlan::match(seated(setupOf("evopawness"), {"master", "casual"}), 8,
                                          {.nodes = 300});
        const ArenaResult alone = run(plan);
        plan.jobs = 3;
        const ArenaResult together = run(plan);
        QCOMPARE(together.actions.sum(), alone.actions.sum());
        QCOMPARE(together.winsBySeat, alone.winsBySeat);
    }

    void cancellingKeepsTheFinishedGames()
    {
        std::atomic<int> finished = 0;
        const ArenaPlan plan =
            ArenaPlan::match(seated(setupOf("battleship"), {"novice", "novice"}), 1000);
        const auto result =
            runArena(plan, [&] { return finished >= 5; }, [&](const ArenaResult &) { ++finished; });
        QCOMPARE(result.games, 5);
    }

    void ratesAScore()
    {
        const ScoreEstimate rating = ScoreEstimate::of(300, 400);
        QCOMPARE(rating.intervalText(), "70.5% – 79.0%");
        QCOMPARE(rating.eloText(2), "+191 (+152 to +230)");
        QCOMPARE(eloOf(0.25, 4), 0);
    }

    void aProgramPlays()
    {
        const ArenaResult result =
            runScript(R"([answer("END") for line in sys.stdin if '"ms":' in line])");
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
        row("warn('starting'); warn('no luck'); sys.exit(3)", "exited with code 3: no luck");
        row("warn('why'); print('flushed late'); sys.exit(1)", "exited with code 1: why");
        row("print('unfinished', end='')", "exited with code 0: unfinished");
        row("input(); sys.exit(2)", "exited with code 2");
        row("os.kill(os.getpid(), 9) if os.name == 'posix' else os._exit(-0x3FFFFFFB)", "crashed");
        row("print('{hello'); listen()", "malformed answer '{hello'");
        row("print('{}'); listen()", "'action' is missing");
        row("answer('resign 1'); listen()", "illegal action 'resign 1'");
        row("print('{' + 2000000 * 'x', end=''); listen()", "too long");
    }

    void aProgramForfeits()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, cause);
        const ArenaResult result = runScript(script);
        QCOMPARE(result.players[1].wins, 1);
        VERIFY_CONTAINS(result.forfeits.first().cause, cause);
    }

    void whatIsNoAnswerGoesToTheLogAsPlainText()
    {
        const ArenaResult result = runScript(
            R"(os.write(1, b'\033[1;31mred\033[0m\033]0;title\007\r\n\n  {indented\n'); )"
            R"(os.write(1, b'a\bb\302\233c\n'); print(3000000 * 'x'); play(); warn('bye', end=''))");
        QVERIFY(result.forfeits.isEmpty());
        QCOMPARE(m_log,
                 (QStringList{"red", "  {indented", "a b c", QString(1000, u'x') + "…", "bye"}));
    }

    void anIndentedAnswerCounts()
    {
        QVERIFY(runScript(R"(while True: print('  {"action":"end"}'))").forfeits.isEmpty());
    }

    void theLogKeepsBothEndsOfAFlood()
    {
        QVERIFY(runScript(R"(print('\n'.join(map(str, range(1, 100001)))); play())")
                    .forfeits.isEmpty());
        QCOMPARE(m_log.size(), 521);
        QCOMPARE(m_log.sliced(499, 3), (QStringList{"500", "[99480 lines left out]", "99981"}));
    }

    void aFloodNeitherPutsOffTheDeadlineNorFillsTheLog()
    {
        // The deadline is that of the second answer, when the program is known to be running.
        const QByteArray firstAnswer =
            "input(); answer('end'); print('busy'); input()\nwhile True: ";
        for (const char *script :
             {R"(print(999 * 'busy\n', end=''))", R"(warn(999 * 'busy\n', end=''))",
              "print(999 * 'busy', end='')"}) {
            const ArenaResult result = runScript(firstAnswer + script, {500ms, 20s});
            VERIFY_CONTAINS(result.forfeits.first().cause,
                            "no answer in 501 ms; its last line was 'b");
            QVERIFY(m_log.size() <= 521);
        }
    }

    void theFirstAnswerAloneMayBeSlowAndIsNotTimed()
    {
        const ArenaResult slowStart = runScript("input(); answer('resign')", {0ms, 20s});
        QVERIFY(slowStart.forfeits.isEmpty());
        QCOMPARE(slowStart.players[0].time.actions, 0);
        QVERIFY(runScript("play()").players[0].time.actions > 0);
        VERIFY_CONTAINS(runScript("listen()", {10ms, 20ms}).forfeits.first().cause,
                        "no answer in 31 ms");

        const ArenaResult slowLater = runScript("answer('end'); listen()", {100ms, 20s});
        VERIFY_CONTAINS(slowLater.forfeits.first().cause, "no answer in 101 ms");
    }

    void aProgramThatCannotStartEndsTheMatch()
    {
        for (const QString command : {"no-such-bot", "/dev/null", "sh no-such-bot.sh",
                                      "python3 no-such-bot.py", "env no-such-bot", "sh 'open"}) {
            const ArenaResult result = runProgram(command);
            QCOMPARE(result.games, 0);
            VERIFY_CONTAINS(result.status.error().message, "cannot start");
        }
    }

    void aSilentProgramIsEndedWithItsChildren()
    {
        // Its one answer comes from its child, which goes on to hold the lock.
        const ArenaResult result =
            runScript(R"(
import subprocess
subprocess.run([")" PUPPET_PROGRAM
                      R"(", "hold", Path(__file__).with_name("lock"), '{"action":"end"}']))",
                      {0ms, 20s});
        VERIFY_CONTAINS(result.forfeits.first().cause, "no answer");
        QLockFile childsLock(m_folder.filePath("lock"));
        QVERIFY(QFile::exists(childsLock.fileName()));
        QTRY_VERIFY(isAbandoned(childsLock));
    }
};

QTEST_GUILESS_MAIN(ArenaTest)

} // namespace arena_test

#include "arena_test.moc"
