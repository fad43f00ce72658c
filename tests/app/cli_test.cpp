#include "tests/support/matches.h"
#include "tests/support/system.h"

#include <QProcess>

namespace cli_test {

class CliTest : public QObject
{
    Q_OBJECT

private slots:
    void answers_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("text");
        const auto row = [](const char *arguments, int exitCode, const char *text) {
            QTest::newRow(arguments) << arguments << exitCode << text;
        };
        row("--version", 0, "Three Fronts");
        row("--help", 0, "perft");
        row("perft --help", 0, "--depth");
        row("rules", 0, "evopawness");
        row("rules evopawness", 0,
            "a whole number from 1 to 8 (original 1, rebalanced 3, shuffled 3)");
        row("perft evopawness --preset rebalanced --depth 6", 0, "5200\n");
        row("perft evopawness --set runes=off --depth 1 --after \"a8+ a2+\"", 0, "5\n");
        row("replay \"" TEST_DATA "/saves/v1-evopawness.tfgame\"", 0, "\"over\":true");
        row("match battleship --seat skilled --seat novice --games 4 --json", 0, "\"games\":4");
        row("match betelgeuse --seat skilled --seat casual --games 2", 0, "Wins by seat");
        row("match battleship --seat skilled --seat novice --games 2 --preset classic", 0,
            "+∞ (−234 to +∞)");
        row("review \"" TEST_DATA "/saves/v1-evopawness.tfgame\" --nodes 200 --json", 0,
            "\"grade\":\"blunder\"");
        row("review \"" TEST_DATA "/saves/v1-evopawness.tfgame\" --nodes 200", 0, "Luck:");
        row("review missing.tfgame", 1, "cannot open missing.tfgame");
        row("campaign evopawness --seat casual --runs 3 --jobs 2 --json", 0,
            "\"runs\":3,\"tier\":1,\"won\":");
        row("campaign evopawness --seat 8 --seed 5 --army Coven", 0, "5-1-coven");
        row("campaign evopawness --seat human", 2, "must be one of the levels");
        row("campaign evopawness --tier 6", 2, "from 1 to 5");
        row("puzzles betelgeuse", 0, "Land grab");
        row("puzzles evopawness --json", 0, "\"goal\":\"win\"");
        row("puzzles evopawness --id E001 --json", 0, "\"themes\":[\"lastBlow\"");
        row("puzzles evopawness --id e001", 0, "kings have STEP 3");
        row("puzzles evopawness --theme freepiece --prove", 0, "Proved ");
        row("puzzles evopawness --theme pin", 2, "there is no theme");
        row("puzzles evopawness --make easy", 2, "not made on demand");
        row("puzzles battleship --make hard --seed 7 --count 2 --json", 0, "\"id\":\"hard-8\"");
        row("puzzles battleship --make gentle", 2, "choose from easy, medium, hard, expert");
        row("puzzles battleship --id hard-0", 2, "no puzzle has the id");
        row("perft evopawness --depth 1 --start \"" TEST_DATA "/cases/position.json\"", 0, "12\n");
        row("match evopawness --seat skilled --seat skilled --games 2 --ms 5000 --json "
            "--start \"" TEST_DATA "/cases/position.json\"",
            0, "\"winsBySeat\":[2,0]");
        row("perft evopawness --depth 1 --set maxHp=15 --set maxAtk=4 --start \"" TEST_DATA
            "/cases/position.json\"",
            2, "pieces[2]: 'atk' must be a whole number from 1 to 4");
        row("match battleship --seat novice --seat novice --start \"" TEST_DATA
            "/cases/position.json\"",
            2, "of EvoPawness, not of Battleship");
        row("match battleship --seat novice --seat novice --start missing.json", 2,
            "cannot start from missing.json");

        row("bench nothing", 2, "unknown benchmark 'nothing'");
        row("match betelgeuse --seat skilled", 2, "give --seat 2 times");
        row("match betelgeuse --seat skilled --seat human", 2, "only in the window");
        row("match betelgeuse --seat skilled --seat mastr", 2, "the players are novice, casual");
        row("match betelgeuse --seat skilled --seat cmd:'bot", 2, "never closes it");
        row("match betelgeuse --seat skilled --seat cmd:no-such-bot --jobs 2", 1,
            "error: cannot start 'no-such-bot': " NO_SUCH_FILE "\n");
        row("match battleship --seat novice --seat novice --set ships=9,9", 2, "does not fit");
        row("campaign betelgeuse --prove", 0, "Orion");
        row("campaign betelgeuse --json", 0, "solution");
        row("campaign betelgeuse missing.tfmission", 1, "cannot open missing.tfmission");
        row("campaign betelgeuse --write", 2, "--write needs --solve");
        row("campaign battleship", 2, "Battleship has no campaign");
        row("replay missing.tfgame", 1, "cannot open missing.tfgame");
        row("", 2, "no command");
        row("dance", 2, "unknown command 'dance'");
        row("replay", 2, "an argument is missing");
        row("rules go", 2, "unknown game 'go'");
        row("env extra", 2, "unexpected argument 'extra'");
        row("env --fast", 2, "Unknown option 'fast'");
        row("perft evopawness --depth 1", 2, "random runes");
        row("perft evopawness --preset rebalanced", 2, "--depth is required");
        row("perft evopawness --depth 1 --set kingHp=big", 2, "'kingHp' must be a whole number");
        row("perft evopawness --depth 1 --set runes=off --after a2+", 2, "action 1, 'a2+'");
    }

    void answers()
    {
        QFETCH(QString, arguments);
        QFETCH(int, exitCode);
        QFETCH(QString, text);
        QProcess cli;
        cli.start(CLI_PROGRAM, QProcess::splitCommand(arguments));
        QVERIFY(cli.waitForFinished());
        QCOMPARE(cli.exitCode(), exitCode);
        const QString output = cli.readAllStandardOutput();
        const QString errors = cli.readAllStandardError();
        VERIFY_CONTAINS(exitCode == 0 ? output : errors, text);
        QCOMPARE(exitCode == 0 ? errors : output, QString());
    }

    void theWindowChecksItsFlagsWithoutADisplay()
    {
        const auto errorsOf = [](const QString &arguments) {
            QProcess window;
            window.setEnvironment({"QT_QPA_PLATFORM=none", "LC_ALL=C.UTF-8"});
            window.start(WINDOW_PROGRAM, QProcess::splitCommand(arguments));
            window.waitForFinished();
            return QString::number(window.exitCode()) + window.readAllStandardError();
        };
        QCOMPARE(errorsOf("--help"), "0");
        VERIFY_CONTAINS(errorsOf("--game chess"), "2error: unknown game 'chess'");
        VERIFY_CONTAINS(errorsOf("--seed x"), "2error: the seed must be");
        VERIFY_CONTAINS(errorsOf("--seat human --seat human --seat human"),
                        "these rules have 2 seats");
        VERIFY_CONTAINS(errorsOf("game.tfgame --seed 1"), "either one file or");
    }

    void envAnswersEachLineBeforeTheNext()
    {
        QProcess cli;
        cli.start(CLI_PROGRAM, {"env"});
        cli.write("{\"op\":\"new\",\"game\":\"evopawness\"}\n");
        QTRY_VERIFY(cli.canReadLine());
        VERIFY_CONTAINS(cli.readLine(), "\"toMove\":0");
        cli.closeWriteChannel();
        QVERIFY(cli.waitForFinished());
        QCOMPARE(cli.exitCode(), 0);
    }
};

QTEST_GUILESS_MAIN(CliTest)

} // namespace cli_test

#include "cli_test.moc"
