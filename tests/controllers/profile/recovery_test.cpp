// Damage to the store, to its backup or to both, and files that cannot be written.

#include "tests/support/profiles.h"
#include "tests/support/running_copy.h"
#include "tests/support/system.h"

#include <QSignalSpy>

namespace recovery_test {

using namespace tf;
using namespace tf::test;
using namespace std::chrono_literals;

class RecoveryTest : public QObject
{
    Q_OBJECT

    QByteArrayList m_rows;
    QByteArray m_store;
    QByteArray m_backup;

    static QString storePath() { return dataPath("profile.sqlite"); }
    static QString backupPath() { return dataPath("profile.backup"); }
    static Match finished(Seed seed = 77)
    {
        return matchAfter(seated(setupOf("evopawness", {}, seed), {"human", "novice"}), "resign");
    }
    static QStringList setAside() { return dataFolder({}).entryList({"*.damaged-*"}); }

    /// What a new start has to say.
    static QString start()
    {
        ProfileFiles files(catalog(), {});
        const QString error = errorOf(files.check());
        return error + files.takeNotices().join(u' ');
    }

    static void damage(const QString &path, const QString &how)
    {
        const qint64 size = QFileInfo(path).size();
        if (how == "garbage")
            VERIFY_OK(writeFile(path, QByteArray(9000, 'x')));
        else if (how == "zeroed")
            overwrite(path, size - 16'384, QByteArray(16'384, 0));
        else if (how == "halved" || how == "emptied")
            QVERIFY(QFile::resize(path, how == "halved" ? size / 2 : 0));
        else if (how == "deleted")
            QVERIFY(QFile::remove(path));
        else if (how == "one letter")
            overwrite(path, readFile(path)->indexOf("Bellatrix"), "b");
        else if (how == "foreign")
            VERIFY_OK(writeFile(path, *readFile(TEST_DATA "/profile/v0.2/records-index.sqlite")));
        else
            runSql(path, how);
    }

    static void addDamageRows()
    {
        for (const char *how :
             {"garbage", "zeroed", "halved", "emptied", "deleted", "one letter", "foreign"})
            QTest::newRow(how);
    }

private slots:
    /// A migrated profile that has been played on since. The old files are not there to help.
    void initTestCase()
    {
        installReleasedHome();
        {
            Profile profile(catalog());
            profile.addResult(finished(50).setup(), 1, 9, false);
            profile.addGame(finished(50));
            profile.keepReview(library::keyOf(finished(50)), "review");
            settled(profile);
        }
        m_rows = stored(everyRow);
        m_store = *readFile(storePath());
        m_backup = *readFile(backupPath());
    }

    void init()
    {
        forgetProfile();
        VERIFY_OK(makeFolder(dataFolder({})));
        VERIFY_OK(writeFile(storePath(), m_store));
        VERIFY_OK(writeFile(backupPath(), m_backup));
    }

    void cleanup() { limitFileSize(noFileSizeLimit); }

    void aDamagedStoreIsSetAsideAndRestored_data()
    {
        QTest::addColumn<bool>("unused");
        addDamageRows();
        for (const char *sql : {"DROP TABLE reviews", "DELETE FROM results WHERE id = 7",
                                "UPDATE ratings SET rating = 2000", "PRAGMA user_version = 0"})
            QTest::newRow(sql);
    }

    void aDamagedStoreIsSetAsideAndRestored()
    {
        damage(storePath(), QTest::currentDataTag());
        const QString damaged = digestOf(storePath());
        VERIFY_CONTAINS(start(), "restored from its backup");
        QCOMPARE(stored(everyRow), m_rows);
        QCOMPARE(setAside().isEmpty() ? QString() : digestOf(dataPath(setAside().first())),
                 damaged);
        for (const QFileInfo &file : dataFolder({}).entryInfoList(QDir::Files))
            QVERIFY(isPrivate(file.filePath()));
        QCOMPARE(start(), "");
    }

    void noPageCanBeLostUnnoticed()
    {
        constexpr qsizetype page = 4096;
        for (qsizetype offset = 0; offset < m_store.size(); offset += page) {
            init();
            overwrite(storePath(), offset, QByteArray(page, 0));
            QCOMPARE(stored(everyRow), m_rows); // Even with no check first.
        }
    }

    void noByteCanChangeUnnoticed()
    {
        Random random(1);
        for (int round = 0; round < 25; ++round) {
            init();
            const int offset = random.between(0, int(m_store.size()) - 1);
            overwrite(storePath(), offset, QByteArray(1, char(~m_store[offset])));
            start();
            QVERIFY2(stored(everyRow) == m_rows, QByteArray::number(offset));
        }
    }

    void aDamagedBackupIsMadeAnew_data()
    {
        QTest::addColumn<bool>("unused");
        addDamageRows();
    }

    void aDamagedBackupIsMadeAnew()
    {
        damage(backupPath(), QTest::currentDataTag());
        VERIFY_CONTAINS(start(), "backup was damaged");
        QVERIFY(QFile::remove(storePath()));
        QCOMPARE(stored(everyRow), m_rows);
    }

    void eachFillsTheOthersHoles()
    {
        damage(storePath(), "DELETE FROM games");
        overwrite(backupPath(), 0, QByteArray(4096, 0));
        VERIFY_CONTAINS(start(), "both damaged");
        QCOMPARE(stored(everyRow), m_rows);
        QCOMPARE(setAside().size(), 2);
    }

    void aKillBetweenTheCopiesLosesNothing()
    {
        VERIFY_OK(ProfileFiles(catalog(), {}).write([](ProfileStore &store) {
            library::add(store, finished(), {});
        }));
        const QByteArrayList rows = stored(everyRow);
        VERIFY_OK(writeFile(storePath(), m_store));
        VERIFY_OK(writeFile(backupPath(), *readFile(backupPath()) + "{\"torn"));
        QCOMPARE(start(), "");
        QCOMPARE(stored(everyRow), rows);
    }

    void aDeletedGameStaysDeletedAndLeavesBothFiles()
    {
        const QByteArray key = library::keyOf(finished(50));
        const auto remove = [&](ProfileStore &store) { library::remove(store, key); };
        for (const bool isStoreLost : {true, false}) {
            init();
            VERIFY_OK(ProfileFiles(catalog(), {}).write(remove));
            QVERIFY(!isStoreLost || QFile::remove(storePath()));
            start();
            QCOMPARE(stored(everyRow).size(), m_rows.size() - 2);
            QVERIFY(!readFile(backupPath())->contains(key.toBase64()));
            QVERIFY(!readFile(storePath())->contains(key));
        }
    }

    void aNewerStoreIsLeftAlone()
    {
        runSql(storePath(), "PRAGMA user_version = 2");
        const QString before = digestOf(storePath());
        Profile profile(catalog());
        const QSignalSpy problems(&profile, &Profile::problemChanged);
        profile.addGame(finished(), [] { QFAIL("it was not stored"); });
        QTRY_VERIFY(!problems.isEmpty());
        VERIFY_CONTAINS(problems.last().first().toString(), "newer version");
        QVERIFY(!profile.waitUntilStored(50ms));
        QCOMPARE(digestOf(storePath()), before);
        QCOMPARE(*readFile(backupPath()), m_backup);
    }

    void aNewerBackupIsLeftAlone()
    {
        const QByteArray newer = QByteArray(m_backup).replace("\"version\":1", "\"version\":2");
        VERIFY_OK(writeFile(backupPath(), newer));
        QVERIFY(QFile::remove(storePath()));
        VERIFY_CONTAINS(start(), "newer version");
        QCOMPARE(*readFile(backupPath()), newer);
    }

    void damageWhileRunningCostsNoGame()
    {
        Profile profile(catalog());
        const QSignalSpy notices(&settled(profile), &Profile::noticed);
        damage(storePath(), "garbage");
        profile.addGame(finished());
        settled(profile);
        QCOMPARE(notices.size(), 1);
        VERIFY_CONTAINS(notices.first().first().toString(), "set aside");
        QCOMPARE(stored(everyRow).size(), m_rows.size() + 1);
    }

    void aFullDiskLosesNothing_data()
    {
        QTest::addColumn<qsizetype>("room");
        QTest::newRow("no room for the lock") << qsizetype(0);
        QTest::newRow("none for the journal") << qsizetype(1000);
        QTest::newRow("half a line") << m_backup.size() + 100;
        QTest::newRow("the backup but not the store") << m_backup.size() + 5000;
    }

    void aFullDiskLosesNothing()
    {
        NEEDS_UNIX("limit on the size of a file");
        QFETCH(qsizetype, room);
        Profile profile(catalog());
        QStringList problems;
        connect(&settled(profile), &Profile::problemChanged,
                [&](const QString &problem) { problems << problem; });
        bool isStored = false;
        limitFileSize(room);
        profile.addResult(finished().setup(), -1, 1, false);
        profile.addGame(finished(), [&] { isStored = true; });
        const bool wasTold = QTest::qWaitFor([&] { return !problems.isEmpty(); }, 60'000);
        const bool wasStored = profile.waitUntilStored(50ms) || isStored;
        limitFileSize(noFileSizeLimit);
        QVERIFY(wasTold && !wasStored);
        VERIFY_CONTAINS(problems.first(), "not recorded yet");

        settled(profile);
        QVERIFY(isStored && problems.last().isEmpty());
        QCOMPARE(stored(everyRow).size(), m_rows.size() + 3);
        QCOMPARE(start(), "");
        QVERIFY(setAside().isEmpty());
    }

    void aRestoreWaitsForRoom()
    {
        NEEDS_UNIX("limit on the size of a file");
        damage(storePath(), "garbage");
        limitFileSize(20'000);
        const QString refusal = start();
        limitFileSize(noFileSizeLimit);
        QVERIFY(!refusal.isEmpty() && !refusal.contains("restored"));
        QCOMPARE(stored(everyRow), m_rows);
    }

    void writesWaitForAnotherProgram()
    {
        auto holder = std::make_unique<Database>(storePath());
        holder->run("BEGIN EXCLUSIVE");
        Profile profile(catalog());
        const QSignalSpy problems(&profile, &Profile::problemChanged);
        QList<int> order;
        for (const int number : {1, 2})
            profile.addGame(finished(number), [&order, number] { order << number; });
        QTRY_VERIFY(!problems.isEmpty());
        VERIFY_CONTAINS(problems.last().first().toString(), "another program");
        QVERIFY(order.isEmpty());

        holder.reset();
        QTRY_COMPARE_WITH_TIMEOUT(order, QList({1, 2}), 60'000);
        QCOMPARE(problems.last().first().toString(), "");
        QVERIFY(setAside().isEmpty());
    }
};

QTEST_GUILESS_MAIN(RecoveryTest)

} // namespace recovery_test

#include "recovery_test.moc"
