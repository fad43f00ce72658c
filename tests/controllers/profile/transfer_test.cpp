// Exporting a profile, and merging it into another.

#include "tests/support/profiles.h"
#include "tests/support/system.h"

#include <QTemporaryDir>

namespace transfer_test {

using namespace tf;
using namespace tf::test;

class TransferTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    static QString golden() { return TEST_DATA "/profile/v1.tfprofile"; }
    static ProfileFiles files() { return {catalog(), {}}; }

    /// Begins a new profile with a win at each of these times.
    static void winAt(const QList<int> &days)
    {
        forgetProfile();
        VERIFY_OK(files().write([&](ProfileStore &store) {
            for (const int day : days) {
                records::add(store, QByteArray::number(day),
                             {{"evopawness", "original", "novice"},
                              QString::number(day),
                              1,
                              9,
                              false,
                              QDateTime::fromSecsSinceEpoch(day * qint64{86'400})},
                             Stakes{1, 900.0 + day, 1000});
            }
        }));
    }

private slots:
    void init() { forgetProfile(); }

    void theFirstVersionsFilesAlwaysOpen()
    {
        installReleasedHome();
        const QByteArrayList rows = stored(everyRow);
        VERIFY_CONTAINS(*files().importFrom(golden()),
                        "Added 0 games, 0 reviews, 0 results, 0 puzzle attempts");
        QCOMPARE(stored(everyRow), rows);

        forgetProfile();
        VERIFY_CONTAINS(*files().importFrom(golden()), "Added 12 game");
        QCOMPARE(stored(everyRow), rows);

        QVERIFY(QFile::remove(dataPath("profile.backup")));
        VERIFY_OK(writeFile(dataPath("profile.sqlite"), *readFile(TEST_DATA "/profile/v1.sqlite")));
        VERIFY_OK(files().exportTo(m_folder.filePath("again")));
        QCOMPARE(*readFile(m_folder.filePath("again")), *readFile(golden()));
        QCOMPARE(stored(everyRow), rows);
    }

    void twoMachinesComeToTheSameRating()
    {
        const QString path = m_folder.filePath("other");
        winAt({10, 20, 30, 40});
        const QByteArrayList together = stored(everyRow);
        winAt({10, 30});
        VERIFY_OK(files().exportTo(path));
        QVERIFY(isPrivate(path));
        winAt({20, 40});
        for (const char *added : {"2 result", "0 result"}) {
            VERIFY_CONTAINS(*files().importFrom(path), added);
            QCOMPARE(stored(everyRow), together);
        }
    }

    void aBadFileChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const QByteArray whole = *readFile(golden());
        const auto edited = [&](const char *from, const char *to) {
            return QByteArray(whole).replace(from, to);
        };
        QTest::newRow("empty") << QByteArray() << "not a Three Fronts profile";
        QTest::newRow("a save") << *readFile(TEST_DATA "/saves/v1-evopawness.tfgame")
                                << "not a Three Fronts profile";
        QTest::newRow("torn") << whole.chopped(20) << "not a whole JSON object";
        QTest::newRow("cut at a line") << whole.first(whole.lastIndexOf('\n', -2)) << "cut short";
        QTest::newRow("edited") << edited("\"utility\":-1", "\"utility\":1") << "checksum";
        QTest::newRow("out of range") << edited("\"utility\":-1", "\"utility\":7") << "'utility'";
        QTest::newRow("derived") << edited("\"reviews\"", "\"ratings\"") << "no table 'ratings'";
        QTest::newRow("newer") << edited("\"version\":1", "\"version\":2") << "newer version";
    }

    void aBadFileChangesNothing()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        VERIFY_OK(writeFile(m_folder.filePath("bad"), text));
        VERIFY_REFUSED(files().importFrom(m_folder.filePath("bad")), cause);
        QVERIFY(!dataFolder({}).exists());
    }

    void aFileSavedOnWindowsIsRead()
    {
        VERIFY_OK(writeFile(m_folder.filePath("dos"),
                            "\xef\xbb\xbf" + readFile(golden())->replace("\n", "\r\n\r\n")));
        VERIFY_CONTAINS(*files().importFrom(m_folder.filePath("dos")), "Added 12 game");
    }

    void anExportNeverReplacesTheProfile()
    {
        winAt({1});
        for (const char *name : {"profile.sqlite", "profile.backup"})
            VERIFY_REFUSED(files().exportTo(dataPath(name)), "own files");
        VERIFY_REFUSED(files().exportTo(m_folder.path()), "not a regular file");
        VERIFY_REFUSED(files().exportTo(m_folder.filePath("no/such")), "cannot export");
    }
};

QTEST_GUILESS_MAIN(TransferTest)

} // namespace transfer_test

#include "transfer_test.moc"
