#include "model/games/betelgeuse/evaluation/network.h"
#include "model/learning/weight_file.h"
#include "model/storage/files.h"
#include "tests/support/matches.h"

#include <QProcess>
#include <QTemporaryDir>

namespace train_test {

using namespace tf;

class TrainTest : public QObject
{
    Q_OBJECT

    struct Result
    {
        int exitCode = 0;
        QByteArray output;
        QString errors;
    };

    /// One round of ten games.
    Result train(const QString &arguments)
    {
        QProcess cli;
        cli.setWorkingDirectory(m_folder.path());
        cli.start(CLI_PROGRAM, QProcess::splitCommand("train --rounds 1 --games 10 " + arguments));
        cli.waitForFinished(120'000);
        return {cli.exitCode(), cli.readAllStandardOutput(), cli.readAllStandardError()};
    }

    QTemporaryDir m_folder;

private slots:
    void aRunContinuesFromItsFile()
    {
        const Result first = train("betelgeuse --blank --jobs 2 --out first.tfnet");
        QCOMPARE(first.exitCode, 0);
        VERIFY_CONTAINS(first.errors, "on held-out games, utility squared error");
        const auto saved = readFile(m_folder.filePath("first.tfnet"));
        VERIFY_OK(saved);

        // At this rate no weight moves, so what it prints is what it began from.
        const Result second = train("betelgeuse --from first.tfnet --seed 2 --rate 1e-30");
        QCOMPARE(second.exitCode, 0);
        VERIFY_OK(learning::decodeNetwork(second.output, betelgeuse::networkArchitecture()));
        QVERIFY(second.output == *saved);

        VERIFY_CONTAINS(train("evopawness --from first.tfnet").errors,
                        "cannot open first.tfnet: it holds weights for 'betelgeuse'");
    }

    void refuses_data()
    {
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("cause");
        QTest::newRow("evopawness --blank --from a.tfnet") << 2 << "either --blank or --from";
        QTest::newRow("evopawness --rate nan") << 2 << "--rate must be a number above 0";
        QTest::newRow("evopawness --seed x") << 2 << "the seed must be";
        QTest::newRow("evopawness --from missing.tfnet") << 1 << "cannot open missing.tfnet";
        QTest::newRow("betelgeuse --out missing/a.tfnet") << 1 << "cannot save missing/a.tfnet";
    }

    void refuses()
    {
        QFETCH(int, exitCode);
        QFETCH(QString, cause);
        const Result result = train(QTest::currentDataTag());
        QCOMPARE(result.exitCode, exitCode);
        VERIFY_CONTAINS(result.errors, cause);
        QVERIFY(result.output.isEmpty());
    }
};

QTEST_GUILESS_MAIN(TrainTest)

} // namespace train_test

#include "train_test.moc"
