// From the files of release 0.2, which that release wrote itself, together with what it made of
// them.

#include "model/base/json.h"
#include "model/games/catalog.h"
#include "tests/support/profiles.h"

#include <QCryptographicHash>

namespace migration_test {

using namespace tf;
using namespace tf::test;

class MigrationTest : public QObject
{
    Q_OBJECT

    const QJsonObject m_released = *parseJsonObject(*readFile(TEST_DATA "/profile/v0.2.json"));

    static QString migrate(const Catalog &games = catalog())
    {
        ProfileFiles files(games, {});
        const QString error = errorOf(files.check());
        return error + files.takeNotices().join(u' ');
    }

    static int gameCount() { return stored(library::count, library::Search()); }

    static QJsonArray describeGames(ProfileStore &store)
    {
        const auto digest = [](const QByteArray &bytes) {
            return QString(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex());
        };
        return listJson(library::list(store, {}, 0, 99), [&](const LibraryGame &game) {
            return QStringList{QString::number(game.finished.toSecsSinceEpoch()),
                               game.game,
                               game.preset,
                               game.players,
                               game.winner,
                               QString::number(game.turns),
                               digest(*library::saveOf(store, game.key)),
                               digest(library::reviewOf(store, game.key))}
                .join(u'|');
        });
    }

    void compareCareers(const Catalog &games)
    {
        for (const Game &game : games.games) {
            const Career career = stored(records::career, game);
            const QJsonValue released = m_released["careers"][game.id];
            QCOMPARE(career.glicko.rating, released["rating"].toDouble());
            QCOMPARE(career.glicko.deviation, released["deviation"].toDouble());
            QCOMPARE(career.games, released["games"].toInt());
            QCOMPARE(career.streak, released["streak"].toInt());
            QCOMPARE(career.longest, released["longest"].toInt());
            QCOMPARE(career.beaten, released["beaten"].toInt());
        }
    }

private slots:
    void init() { installReleasedHome(); }

    void everythingArrivesAndTheOldFilesStay()
    {
        QCOMPARE(migrate(), "");
        compareCareers(builtInGames());
        QCOMPARE(stored(describeGames), m_released["games"].toArray());
        Catalog nameless = builtInGames(); // As that release's levels were.
        for (Game &game : nameless.games)
            game.cast = {};
        QCOMPARE(listJson(stored(records::table, nameless),
                          [](const QStringList &row) { return row.first(6).join(u'|'); }),
                 m_released["record"].toArray());
        const UserProgress found = stored(progress::read, catalog());
        QCOMPARE(found.puzzleTries.size(), 14);
        for (const Game &game : builtInGames().games)
            QCOMPARE(puzzleRating(found.puzzleTries, game.id).rating,
                     m_released["puzzles"][game.id].toInt());
        QCOMPARE(found.milestones.keys(),
                 QStringList(
                     {"tutorial/betelgeuse/1", "tutorial/evopawness/1", "tutorial/evopawness/2"}));
        QCOMPARE(stored(library::count, library::Search{.words = "emile"}), 2);

        for (const QFileInfo &file : QDir(TEST_DATA "/profile/v0.2").entryInfoList(QDir::Files))
            QCOMPARE(digestOf(dataPath(file.fileName())), digestOf(file.filePath()));
        QCOMPARE(QSettings().allKeys().size(), 3);
    }

    void retunedBotsDoNotMoveAMigratedRating()
    {
        Catalog retuned = builtInGames();
        for (Game &game : retuned.games)
            for (Character &character : game.cast.characters)
                character.rating = 3000;
        QCOMPARE(migrate(retuned), "");
        compareCareers(retuned);
    }

    void aDamagedIndexDoesNotMatter()
    {
        VERIFY_OK(writeFile(dataPath("records-index.sqlite"), QByteArray(9000, 'x')));
        QCOMPARE(migrate(), "");
        compareCareers(builtInGames());
    }

    void whatAKilledMigrationLeftIsClearedAway()
    {
        VERIFY_OK(makeFolder(dataFolder("profile.new")));
        for (const char *name : {"profile.sqlite", "profile.sqlite-journal", "library.sqlite"})
            VERIFY_OK(writeFile(dataFolder("profile.new").filePath(name), "half"));
        QCOMPARE(migrate(), "");
        QCOMPARE(gameCount(), 12);
        QVERIFY(!dataFolder("profile.new").exists());
    }

    void aBadLineIsReportedAndTheRestAreRead()
    {
        const QString path = dataPath("records.jsonl");
        VERIFY_OK(writeFile(path, "{\"torn\n" + *readFile(path)));
        VERIFY_CONTAINS(migrate(), "1 damaged line");
        compareCareers(builtInGames());
    }

    void aDamagedLibraryGivesWhatItCan_data()
    {
        QTest::addColumn<int>("games");
        QTest::newRow("garbage") << 0;
        QTest::newRow("another schema") << 0;
        QTest::newRow("no listings") << 9;
        QTest::newRow("a bad save") << 8;
        QTest::newRow("the first leaf zeroed") << 4;
        QTest::newRow("cut short") << 5;
    }

    void aDamagedLibraryGivesWhatItCan()
    {
        QFETCH(int, games);
        constexpr qint64 page = 4096;
        const QString path = dataPath("library.sqlite");
        const QString damage = QTest::currentDataTag();
        QVERIFY(QFile::remove(path + "-wal") && QFile::remove(path + "-shm"));
        if (damage == "garbage")
            VERIFY_OK(writeFile(path, QByteArray(9000, 'x')));
        if (damage == "another schema")
            runSql(path, "ALTER TABLE saves RENAME COLUMN save TO moves");
        if (damage == "no listings")
            overwrite(path, page, QByteArray(page, 0));
        if (damage == "a bad save")
            runSql(path, "UPDATE saves SET save = substr(save, 1, 40) WHERE id = 3");
        if (damage == "the first leaf zeroed")
            overwrite(path, 4 * page, QByteArray(page, 0));
        if (damage == "cut short")
            QVERIFY(QFile::resize(path, 5 * page));
        const QString before = digestOf(path);

        VERIFY_CONTAINS(migrate(), "Your old library");
        QCOMPARE(gameCount(), games);
        compareCareers(builtInGames());
        Profile profile(catalog());
        profile.addGame(matchAfter(setupOf("evopawness"), "a8+ resign"));
        settled(profile);
        QCOMPARE(gameCount(), games + 1);
        QCOMPARE(digestOf(path), before);
    }
};

QTEST_GUILESS_MAIN(MigrationTest)

} // namespace migration_test

#include "migration_test.moc"
