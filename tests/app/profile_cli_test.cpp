// The profile command, as several running copies and a kill meet it.

#include "model/base/json.h"
#include "tests/support/profiles.h"

#include <QProcess>
#include <QTemporaryDir>

namespace profile_cli_test {

using namespace tf;
using namespace tf::test;

class ProfileCliTest : public QObject
{
    Q_OBJECT

    static QJsonObject answerOf(QProcess &process)
    {
        process.waitForFinished(-1);
        const auto answer = parseJsonObject(process.readAllStandardOutput());
        return answer ? *answer : QJsonObject{{"error", QString(process.readAllStandardError())}};
    }

    static QJsonObject run(const QStringList &words = {})
    {
        QProcess process;
        process.start(CLI_PROGRAM, QStringList{"profile", "--json"} + words);
        return answerOf(process);
    }

    static void install()
    {
        forgetProfile();
        copyReleasedFiles(dataFolder({}));
    }

private slots:
    void init() { install(); }

    void itMigratesAndRestores()
    {
        const QJsonObject answer = run();
        QCOMPARE(answer["games"], 12);
        QCOMPARE(answer["ratings"]["evopawness"]["rating"], 1250);
        QCOMPARE(answer["puzzles"]["evopawness"]["rating"], 937);
        VERIFY_OK(writeFile(dataPath("profile.sqlite"), "garbage"));
        QCOMPARE(run(), answer);
    }

    void itMovesAProfile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("moved.tfprofile");
        const QJsonObject answer = run({"export", path});
        forgetProfile();
        QCOMPARE(run()["games"], 0);
        QVERIFY(!dataFolder({}).exists());
        QCOMPARE(run({"import", path}), answer);
        QCOMPARE(run({"import", path}), answer);
        VERIFY_CONTAINS(run({"import", "missing"})["error"].toString(), "cannot import missing");
        VERIFY_CONTAINS(run({"import"})["error"].toString(), "needs a file");
    }

    void copiesThatStartAtOnceAgree()
    {
        const QJsonObject answer = run();
        install();
        std::array<QProcess, 4> copies;
        for (QProcess &copy : copies)
            copy.start(CLI_PROGRAM, {"profile", "--json"});
        for (QProcess &copy : copies) {
            QCOMPARE(answerOf(copy), answer);
            QCOMPARE(copy.readAllStandardError(), "");
        }
    }

    void aKilledMigrationIsDoneAgain()
    {
        const QJsonObject answer = run();
        for (const char *sign : {"profile.new", "profile.new/library.sqlite", "profile.sqlite"}) {
            install();
            QProcess victim;
            victim.start(CLI_PROGRAM, {"profile"});
            while (!QFile::exists(dataPath(sign)) && !victim.waitForFinished(1)) {
            }
            victim.kill();
            victim.waitForFinished(-1);
            QCOMPARE(run(), answer);
        }
    }
};

QTEST_GUILESS_MAIN(ProfileCliTest)

} // namespace profile_cli_test

#include "profile_cli_test.moc"
