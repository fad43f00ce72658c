#include "model/base/json.h"
#include "model/platform/conventions.h"

#include "tests/support/matches.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>

namespace examples_test {

using namespace tf;
using namespace tf::test;

namespace {

QByteArray outputOf(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    process.waitForFinished();
    return process.readAll();
}

} // namespace

class ExamplesTest : public QObject
{
    Q_OBJECT

private slots:
    void theBotBeatsTheNovice()
    {
        const QString bot = "cmd:python3 \"" DOCS "/examples/brawler.py\"";
        const auto result =
            parseJsonObject(outputOf(CLI_PROGRAM, {"match", "evopawness", "--seat", bot, "--seat",
                                                   "novice", "--games", "6", "--json"}));
        VERIFY_OK(result);
        QCOMPARE(result->value("forfeits"), QJsonArray());
        QVERIFY(result->value("wins")[0].toInt() >= 5);
    }

    void theEnvironmentExamplePlaysAGame()
    {
        qputenv("PATH", QFile::encodeName(QFileInfo(CLI_PROGRAM).path())
                            + QDir::listSeparator().toLatin1() + qgetenv("PATH"));
        QCOMPARE(outputOf(pythonProgram(), {DOCS "/examples/environment.py"}).replace("\r", ""),
                 "utility: [-1, 1]\n");
    }
};

QTEST_GUILESS_MAIN(ExamplesTest)

} // namespace examples_test

#include "examples_test.moc"
