#include "model/base/json.h"
#include "model/storage/files.h"
#include "tests/support/matches.h"
#include "tests/support/system.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <array>
namespace cli_output_test {

using namespace tf;
using namespace tf::test;

namespace {

QStringList matchOf(const QString &game, const QString &player, const QStringList &options)
{
    return QStringList{"match", game, "--seat", player, "--seat", "novice"} + options;
}

/// Runs the command line to its end.
struct Run
{
    explicit Run(const QStringList &arguments)
    {
        QProcess cli;
        cli.start(CLI_PROGRAM, arguments);
        cli.waitForFinished();
        exitCode = cli.exitCode();
        output = cli.readAllStandardOutput();
        errors = cli.readAllStandardError();
    }

    int exitCode = 0;
    QByteArray output;
    QString errors;
};

} // namespace

class CliOutputTest : public QObject
{
    Q_OBJECT

private slots:
    void logsOfGamesPlayedAtOnceComeInWholeLines()
    {
        const Run run(matchOf("evopawness", "cmd:python3 '" TEST_DATA "/bots/chatty_bot.py'",
                              {"--games", "4", "--jobs", "4", "--json"}));
        QCOMPARE(parseJsonObject(run.output)->value("forfeits"), QJsonArray());
        QCOMPARE(run.errors.count("ready"), 4);
        const QRegularExpression line(
            R"(^Game [1-4], player 0: (MyBot 0.1 ready|choosing among \d+)\n)",
            QRegularExpression::MultilineOption);
        QCOMPARE(QString(run.errors).remove(line), QString());
    }

    void aMatchNeverOverwritesAnother()
    {
        const QTemporaryDir folder;
        const auto arguments = [&](const char *seed) {
            return matchOf("battleship", "novice",
                           {"--games", "3", "--seed", seed, "--save-dir", folder.path()});
        };
        QCOMPARE(Run(arguments("1")).exitCode, 0);
        QVERIFY(QFile::remove(folder.filePath("game-0001.tfgame")));
        const QByteArray earlier = *readFile(folder.filePath("game-0002.tfgame"));
        VERIFY_CONTAINS(Run(arguments("2")).output, "/match2-game-*.tfgame");

        std::array<QProcess, 3> atOnce;
        for (QProcess &cli : atOnce)
            cli.start(CLI_PROGRAM, arguments("3"));
        for (QProcess &cli : atOnce)
            QVERIFY(cli.waitForFinished() && cli.exitCode() == 0);
        QCOMPARE(*readFile(folder.filePath("game-0002.tfgame")), earlier);
        const int filesOfEach = 3 + 1; // Its games, and its CSV.
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(),
                 5 * filesOfEach - 1);
    }

    void lostOutputIsAFailure_data()
    {
        QTest::addColumn<QString>("arguments");
        for (const char *arguments :
             {"--version", "--help", "rules --help", "rules", "rules battleship", "env",
              "perft evopawness --preset rebalanced --depth 1",
              ("replay \"" TEST_DATA "/saves/v1-evopawness.tfgame\""),
              ("review \"" TEST_DATA "/cases/key-case.tfgame\" --nodes 1"),
              "match battleship --seat novice --seat novice --games 1"})
            QTest::newRow(arguments) << arguments;
    }

    void lostOutputIsAFailure()
    {
        NEEDS_UNIX("/dev/full");
        QFETCH(QString, arguments);
        QProcess cli;
        cli.setStandardOutputFile("/dev/full");
        cli.start(CLI_PROGRAM, QProcess::splitCommand(arguments));
        cli.write("{}\n"); // Its input stays open, so env must end by itself.
        QVERIFY(cli.waitForFinished());
        QCOMPARE(cli.exitCode(), 1);
        QCOMPARE(cli.readAllStandardError(),
                 "error: cannot write the output: No space left on device\n");
    }

    void aClosedPipeIsAFailure()
    {
        NEEDS_UNIX("sh");
        QProcess shell;
        shell.start(
            "sh", {"-c", R"(yes {} | { "$0" env; echo "exit $?" >&2; } | head -n 1)", CLI_PROGRAM});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(shell.readAllStandardError(),
                 "error: cannot write the output: Broken pipe\nexit 1\n");
    }

    void ctrlCDoesNotWaitForAMove()
    {
        NEEDS_UNIX("signals");
        const QTemporaryDir folder;
        QProcess cli;
        cli.start(CLI_PROGRAM, matchOf("evopawness", "master",
                                       {"--ms", "600000", "--save-dir", folder.filePath("new")}));
        QTRY_VERIFY(QFile::exists(folder.filePath("new"))); // By then it handles the signal.
        QTest::qWait(200);
        QProcess::execute("sh", {"-c", QString("kill -INT %1").arg(cli.processId())});
        QVERIFY(cli.waitForFinished(10'000));
        QCOMPARE(cli.exitCode(), 1);
        VERIFY_CONTAINS(cli.readAllStandardError(), "interrupted");
    }
};

QTEST_GUILESS_MAIN(CliOutputTest)

} // namespace cli_output_test

#include "cli_output_test.moc"
