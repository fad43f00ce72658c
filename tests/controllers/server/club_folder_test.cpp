// A club's folder in bad luck: a full disk, damage, backups and earlier releases.

#include "controllers/server/store/club_file.h"
#include "model/storage/files.h"
#include "tests/support/club.h"
#include "tests/support/matches.h"
#include "tests/support/running_copy.h"
#include "tests/support/system.h"

#include <QScopeGuard>
#include <QTest>

namespace club_folder_test {

using namespace tf;
using namespace tf::test;
using namespace std::chrono_literals;

/// Whether the whole has all that the part has.
bool isWithin(const QJsonValue &part, const QJsonValue &whole)
{
    if (part.isObject())
        return std::ranges::all_of(part.toObject().keys(), [&](const QString &key) {
            return isWithin(part[key], whole[key]);
        });
    bool isSame = part.isArray() ? part.toArray().size() == whole.toArray().size() : part == whole;
    for (qsizetype item = 0; isSame && item < part.toArray().size(); ++item)
        isSame = isWithin(part[item], whole[item]);
    return isSame;
}

class ClubFolderTest : public QObject
{
    Q_OBJECT

    static void edit(const TestClub &club, const QString &sql)
    {
        Database database(club.folder.filePath("club.sqlite"));
        QVERIFY(database.run(sql) > 0 || sql.startsWith("PRAGMA"));
        VERIFY_OK(database.status());
    }

    static Expected<std::unique_ptr<club::ClubServer>> openIn(const QString &folder)
    {
        return club::ClubServer::open(folder, catalog(), {.listening = Endpoint{"127.0.0.1", 0}});
    }

private slots:
    void aFullDiskRefusesActionsAndLosesNone()
    {
        NEEDS_UNIX("limit on the size of a file");
        TestClub club;
        const auto ada = club.enter("Ada");
        const auto bob = club.enter("Bob");
        const qint64 table =
            TestClub::seat(*ada, *bob, {{"game", "evopawness"}, {"clock", "1+0"}, {"rated", true}});
        const auto [first, second] = byTurn(*ada, *bob, table);
        QCOMPARE(first->playAt(table, "a8+"), "");
        const QJsonObject before = second->at(table);

        const auto restore = qScopeGuard([] { limitFileSize(noFileSizeLimit); });
        limitFileSize(QFileInfo(club.folder.filePath("club.sqlite-wal")).size());
        for (const char *action : {"resign", "a2+"}) {
            VERIFY_CONTAINS(second->playAt(table, action), "cannot write to its disk");
            QVERIFY(second->last("refused")["later"].toBool());
            QVERIFY(!second->refusal().contains(club.folder.path()));
            second->catchUp();
            QCOMPARE(second->at(table)["view"], before["view"]);
        }
        QVERIFY(std::ranges::none_of(
            first->heard, [](const QJsonObject &event) { return event["over"].toBool(); }));
        QCOMPARE(first->standings("evopawness"), QStringList());
        VERIFY_CONTAINS(club.enter("Cleo")->refusal(), "cannot write to its disk");
        club.advance(1h);
        const auto back = club.comeBack(second->secret());
        QCOMPARE(back->at(table)["clocks"], before["clocks"]);
        QCOMPARE(club.warnings.size(), 1);

        limitFileSize(noFileSizeLimit);
        club.advance(1s);
        QCOMPARE(back->playAt(table, "a2+"), "");
        club.stop();
        club.start();
        QCOMPARE(club.comeBack(second->secret())->at(table)["view"], back->at(table)["view"]);
        QCOMPARE(club.enter("Cleo")->name(), "Cleo");
    }

    void oneDamagedTableDoesNotStopTheRest_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::newRow("an action") << "UPDATE actions SET action = 'nonsense' WHERE table_id = 1";
        QTest::newRow("a lost action") << "DELETE FROM actions WHERE table_id = 1";
        QTest::newRow("its state") << "UPDATE tables SET state = '{' WHERE id = 1";
        QTest::newRow("its terms")
            << R"(UPDATE tables SET terms = '{"game":"chess"}' WHERE id = 1)";
        QTest::newRow("a program in a seat") << "UPDATE seats SET member = NULL, player = "
                                                "'cmd:true' WHERE table_id = 1 AND member = 2";
    }

    void oneDamagedTableDoesNotStopTheRest()
    {
        QFETCH(QString, damage);
        TestClub club;
        const auto ada = club.enterAsOrganiser("Ada");
        const auto bob = club.enter("Bob");
        for (const qint64 table : {1, 2}) {
            TestClub::seat(*ada, *bob, {{"game", "evopawness"}, {"clock", "3d"}});
            QCOMPARE(byTurn(*ada, *bob, table).first->playAt(table, "a8+"), "");
        }
        club.stop();
        edit(club, damage);
        club.start();

        const auto back = club.comeBack(ada->secret());
        VERIFY_CONTAINS(back->refusal(), "table 1 is damaged");
        club.advance(72h);
        back->catchUp();
        QCOMPARE(back->at(2)["ending"], "time");
        QCOMPARE(club.warnings.size(), 1);
        QCOMPARE(back->request({{"op", "endTable"}, {"table", 1}}), "");
        QCOMPARE(club.comeBack(ada->secret())->refusal(), "");
    }

    void aDamagedPageCostsOnlyTheTablesOnIt()
    {
        TestClub club;
        const auto ada = club.enter("Ada");
        const auto bob = club.enter("Bob");
        for (const qint64 table : {1, 2}) {
            TestClub::seat(*ada, *bob, {{"game", "evopawness"}});
            QCOMPARE(byTurn(*ada, *bob, table).first->playAt(table, "a8+"), "");
        }
        const QString secret = byTurn(*ada, *bob, 2).first->secret();
        club.stop();
        // Long enough to spill onto pages of its own, of which one is then cut from the chain.
        edit(club, "UPDATE tables SET state = printf('%.20000c', 'Q') WHERE id = 1");
        const QString path = club.folder.filePath("club.sqlite");
        QByteArray bytes = *readFile(path);
        bytes.replace(bytes.indexOf(QByteArray(4092, 'Q')) / 4096 * 4096, 4, "\x7f\x7f\x7f\x7f");
        VERIFY_OK(writeFile(path, bytes));
        club.start();

        // The batch that meets the damage may fail, and the club then goes on without that table.
        club.comeBack(secret);
        club.advance(1s);
        const auto back = club.comeBack(secret);
        VERIFY_CONTAINS(back->refusal(), "table 1 is damaged");
        QCOMPARE(back->request({{"op", "say"}, {"table", 2}, {"text", "Still here"}}), "");
    }

    void aFolderThatCannotBeUsedIsLeftAsItIs()
    {
        TestClub club;
        VERIFY_REFUSED(openIn(club.folder.path()), "running already");
        club.stop();
        edit(club, "PRAGMA user_version = 99");
        VERIFY_REFUSED(openIn(club.folder.path()), "newer Three Fronts");

        const QString path = club.folder.filePath("club.sqlite");
        for (const QByteArray &bytes : {QByteArray(5000, 'x'), QByteArray()}) {
            VERIFY_OK(writeFile(path, bytes));
            VERIFY_REFUSED(openIn(club.folder.path()), "restore a backup");
            QCOMPARE(*readFile(path), bytes);
        }
        VERIFY_REFUSED(openIn(path), "cannot create the folder");
    }

    void aBackupOfARunningClubIsThatClub()
    {
        const TestClub club;
        const auto ada = club.enter("Ada");
        const auto bob = club.enter("Bob");
        const qint64 table = TestClub::seat(*ada, *bob, {{"game", "evopawness"}});
        QCOMPARE(byTurn(*ada, *bob, table).first->playAt(table, "a8+"), "");

        TestClub copy({}, false);
        VERIFY_REFUSED(club::ClubFile::backUp(copy.folder.path(), club.folder.path()),
                       "holds no club");
        VERIFY_OK(club::ClubFile::backUp(club.folder.path(), copy.folder.path()));
        VERIFY_REFUSED(club::ClubFile::backUp(club.folder.path(), copy.folder.path()), "already");
        QVERIFY(isPrivate(copy.folder.filePath("club.sqlite")));
        copy.start();
        QCOMPARE(copy.server->invite().key, club.server->invite().key);
        QCOMPARE(copy.comeBack(ada->secret())->at(table)["view"], ada->at(table)["view"]);
    }

    void theFirstReleasedFolderOpensWhole()
    {
        TestClub club({}, false);
        QVERIFY(QFile::copy(TEST_DATA "/club/v1/club.sqlite", club.folder.filePath("club.sqlite")));
        QFile::setPermissions(club.folder.filePath("club.sqlite"),
                              QFile::ReadOwner | QFile::WriteOwner);
        const QJsonObject expected = *parseJsonObject(*readFile(TEST_DATA "/club/v1.json"));
        club.start();
        QCOMPARE(club.server->invite().key + u'/' + club.server->invite().token,
                 expected["invite"].toString());

        const auto ada =
            club.comeBack(expected["secret"].toString(), {{"lobby", true}, {"heard", 0}});
        for (const auto &line : expected["requests"].toArray())
            QCOMPARE(ada->request(line.toObject()), "");
        // Later releases may add fields and events.
        for (const auto &item : expected["heard"].toArray()) {
            const QJsonObject event = item.toObject();
            QVERIFY2(
                std::ranges::any_of(
                    ada->heard, [&](const QJsonObject &heard) { return isWithin(event, heard); }),
                jsonText(event).constData());
        }
    }
};

QTEST_GUILESS_MAIN(ClubFolderTest)

} // namespace club_folder_test

#include "club_folder_test.moc"
