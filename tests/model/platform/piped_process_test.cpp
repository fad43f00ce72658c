#include "model/platform/piped_process.h"
#include "tests/support/matches.h"
#include "tests/support/system.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>

namespace piped_process_test {

using namespace std::chrono_literals;
using namespace tf;
using namespace tf::test;

using Stream = PipedProcess::Stream;

namespace {

/// Gives it the input and then no more, and reads its output until it has ended.
QByteArray converse(PipedProcess &process, QByteArrayView input = {})
{
    QByteArray output;
    for (const QDeadlineTimer deadline(60s); !deadline.hasExpired();) {
        if (input.isEmpty())
            process.closeInput();
        else
            input = input.sliced(process.write(input));
        const bool hasEnded = process.hasEnded();
        process.wait(20ms, !input.isEmpty());
        const QByteArrayView more = process.read(Stream::Output);
        if (hasEnded && more.isEmpty())
            break;
        output.append(more);
    }
    return output;
}

} // namespace

class PipedProcessTest : public QObject
{
    Q_OBJECT

private slots:
    void everyWordArrivesAsItWas()
    {
        const QStringList words{"a b", "",         "\"",   R"(C:\a b\)", R"(\"\\)",
                                "*",   "%PATH% &", "it's", "Zoë 星"};
        PipedProcess process;
        VERIFY_OK(process.start(QStringList{PUPPET_PROGRAM, "say"} + words, {}));
        QCOMPARE(QString::fromUtf8(converse(process)).split(u'\n'), words);
    }

    void aProgramIsFoundFromItsFolderAndRunsThere()
    {
        const QTemporaryDir outer;
        const QDir folder(outer.filePath("Zoë's bots"));
        QVERIFY(folder.mkpath("."));
        QVERIFY(QFile::copy(PUPPET_PROGRAM, folder.filePath("my bot.exe")));
        PipedProcess process;
        VERIFY_OK(process.start({"./my bot.exe", "say"}, folder.path()));
        converse(process);
        QCOMPARE(QString::fromUtf8(process.read(Stream::Errors)), "Zoë's bots");
    }

    void moreThanAPipefulGoesBothWays()
    {
        const QByteArray lines = QByteArray("a line\r\n\x1a").repeated(50'000) + '\n';
        PipedProcess process;
        VERIFY_OK(process.start({PUPPET_PROGRAM, "copy"}, {}));
        QVERIFY(converse(process, lines) == lines);
        QCOMPARE(process.exitCode(), 0);
        QCOMPARE(process.unreadInput(), 0);
    }

    void anExitIsToldFromACrash()
    {
        PipedProcess exiting;
        VERIFY_OK(exiting.start({PUPPET_PROGRAM, "3"}, {}));
        QCOMPARE(exiting.write("unread"), 6);
        converse(exiting);
        QCOMPARE(exiting.exitCode(), 3);
        QCOMPARE(exiting.unreadInput(), 6);

        PipedProcess crashing;
        VERIFY_OK(crashing.start({PUPPET_PROGRAM, "crash"}, {}));
        converse(crashing);
        QVERIFY(crashing.hasEnded() && !crashing.exitCode());
    }

    void aMissingProgramDoesNotStart()
    {
        PipedProcess process;
        VERIFY_REFUSED(process.start({"no-such-bot"}, {}), NO_SUCH_FILE);
        QVERIFY(process.hasEnded());
    }

    void aProgramThatHangsIsEndedWithItsChildren()
    {
        const QTemporaryDir folder;
        QLockFile childsLock(folder.filePath("lock"));
        {
            PipedProcess process;
            VERIFY_OK(
                process.start({PUPPET_PROGRAM, "delegate", "hold", childsLock.fileName()}, {}));
            for (const QDeadlineTimer deadline(60s); process.read(Stream::Output).isEmpty();) {
                QVERIFY(!deadline.hasExpired());
                process.wait(20ms, false);
            }
            const QByteArray flood(1 << 20, 'x');
            QVERIFY(process.write(flood) < flood.size());
            QVERIFY(!process.hasEnded() && !childsLock.removeStaleLockFile());
        }
        QTRY_VERIFY(isAbandoned(childsLock));
    }
};

QTEST_GUILESS_MAIN(PipedProcessTest)

} // namespace piped_process_test

#include "piped_process_test.moc"
