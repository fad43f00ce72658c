// A club's deadlines, across restarts and while nobody is looking.

#include "controllers/protocol/club/terms.h"
#include "model/storage/save_file.h"
#include "tests/support/club.h"
#include "tests/support/matches.h"

#include <QTest>

namespace club_time_test {

using namespace tf;
using namespace tf::test;
using namespace std::chrono_literals;

class ClubTimeTest : public QObject
{
    Q_OBJECT

    static qint64 clockOf(const RawMember &member, qint64 table)
    {
        const QJsonObject position = member.at(table);
        return position["clocks"][position["seat"].toInt()].toInteger();
    }

private slots:
    void aThreeDayGameIsPlayedToItsEndAcrossRestarts()
    {
        TestClub club;
        auto ada = club.enter("Ada");
        auto bob = club.enter("Bob");
        const QStringList secrets{ada->secret(), bob->secret()};
        const qint64 table = TestClub::seat(*ada, *bob,
                                            {{"game", "battleship"},
                                             {"clock", "3d"},
                                             {"rated", true},
                                             {"rules", QJsonObject{{"ships", QJsonArray{3, 2}}}}});
        const bool isAdaFirst = ada->at(table)["seat"] == 0;
        const QStringList actions{
            "place a1h,a3h", "place a1h,a3h", "a1", "e5", "b1", "d5", "c1", "c5", "a3", "b5", "b3"};
        for (qsizetype step = 0; step < actions.size(); ++step) {
            ada.reset();
            bob.reset();
            club.advance(48h);
            QCOMPARE(club.server->loadedTables(), 0);
            club.stop();
            club.advance(30 * 24h);
            club.start();
            club.advance(23h);
            ada = club.comeBack(secrets[(step % 2 == 0) == isAdaFirst ? 0 : 1]);
            QCOMPARE(clockOf(*ada, table), 3'600'000);
            QCOMPARE(ada->playAt(table, actions[step]), "");
        }
        QCOMPARE(ada->at(table)["ending"], "won");
        QCOMPARE(ada->standings("battleship").first(), ada->name() + " 1662 1");
        QCOMPARE(decodeMatch(jsonText(ada->at(table)["save"]), catalog())->setup().clock->id(),
                 "3d");
    }

    void aThreeDayGameIsLostOnTimeWhileNobodyLooks()
    {
        TestClub club;
        const auto ada = club.enter("Ada");
        const auto bob = club.enter("Bob");
        const qint64 table =
            TestClub::seat(*ada, *bob, {{"game", "evopawness"}, {"clock", "3d"}, {"rated", true}});
        const auto [first, second] = byTurn(*ada, *bob, table);
        QCOMPARE(first->playAt(table, "a8+"), "");
        for (int day = 0; day < 3; ++day) {
            club.stop();
            club.advance(10 * 24h);
            club.start();
            club.advance(24h - 1s);
        }
        const auto winner = club.comeBack(first->secret(), {{"cards", true}});
        QCOMPARE(winner->standings("evopawness"), QStringList());
        club.advance(3s);
        QCOMPARE(winner->standings("evopawness"),
                 QStringList({first->name() + " 1662 1", second->name() + " 1338 1"}));
        QCOMPARE(winner->last("card")["best"].toArray(), QJsonArray{0});

        club.advance(1s);
        QCOMPARE(club.server->loadedTables(), 0);
        QCOMPARE(winner->request({{"op", "watch"}, {"table", table}}), "");
        QCOMPARE(winner->at(table)["ending"], "time");
        QCOMPARE(winner->standings("evopawness").first(), first->name() + " 1662 1");
    }

    void ordersThatWaitAreKeptAndATurnThatRunsOutEnds()
    {
        TestClub club;
        auto ada = club.enter("Ada");
        auto bob = club.enter("Bob");
        const QString secret = ada->secret();
        const qint64 table = TestClub::seat(
            *ada, *bob, club::Terms::of(withClock(simultaneousSetup(), "1d"), false).toJson());
        const int home = ada->at(table)["seat"].toInt() + 1;
        QCOMPARE(ada->playAt(table, QString("%1 3 7").arg(home)), "");
        const QJsonObject before = ada->at(table);
        club.stop();
        club.start();
        QCOMPARE(club.comeBack(secret)->at(table)["view"], before["view"]);

        club.advance(24h);
        club.advance(1s);
        ada = club.comeBack(secret);
        QCOMPARE(ada->at(table).value("frame")["turn"], before["frame"]["turn"].toInt() + 1);
        VERIFY_CONTAINS(jsonText(ada->at(table)["history"]), QString("%1 3 7").arg(home));
    }

    void aLiveGameThatSomeoneNeverBeginsIsCalledOff_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("clock");
        QTest::addColumn<int>("seconds");
        QTest::newRow("a long clock") << "evopawness" << "15+10" << 120;
        QTest::newRow("a short clock") << "evopawness" << "1+0" << 60;
        QTest::newRow("turns that would just end") << "betelgeuse" << "10m" << 600;
    }

    void aLiveGameThatSomeoneNeverBeginsIsCalledOff()
    {
        QFETCH(QString, game);
        QFETCH(QString, clock);
        QFETCH(int, seconds);
        TestClub club;
        const auto ada = club.enter("Ada");
        const auto bob = club.enter("Bob");
        const qint64 table =
            TestClub::seat(*ada, *bob, {{"game", game}, {"clock", clock}, {"rated", true}});
        const auto [first, second] = byTurn(*ada, *bob, table);
        QCOMPARE(first->playAt(table, game == "evopawness" ? "a8+" : "end"), "");
        club.advance(std::chrono::seconds(seconds - 1));
        first->catchUp();
        QCOMPARE(first->at(table)["over"], false);
        club.advance(1s);
        QCOMPARE(first->standings(game), QStringList());
        QVERIFY(first->at(table)["over"].toBool() && first->at(table)["winner"].isNull());

        club.stop();
        club.start();
        const auto back = club.comeBack(first->secret());
        QCOMPARE(back->request({{"op", "watch"}, {"table", table}}), "");
        VERIFY_CONTAINS(back->at(table).value("frame")["outcome"]["reason"].toString(),
                        second->name() + " never began");
    }

    void aLiveClockRunsForAPlayerWhoHasGone()
    {
        TestClub club;
        const auto ada = club.enter("Ada");
        const auto bob = club.enter("Bob");
        const qint64 table =
            TestClub::seat(*ada, *bob, {{"game", "evopawness"}, {"clock", "5+0"}, {"rated", true}});
        const auto [first, second] = byTurn(*ada, *bob, table);
        QCOMPARE(first->playAt(table, "a8+"), "");
        QCOMPARE(second->playAt(table, "a2+"), "");
        club.stop();
        club.start();
        const auto back = club.comeBack(second->secret());
        club.advance(5min);
        QCOMPARE(back->standings("evopawness").first(), second->name() + " 1662 1");
        QCOMPARE(back->at(table)["ending"], "time");

        club.advance(3min);
        club.advance(1s);
        QCOMPARE(club.server->loadedTables(), 0);
    }

    void aBotMovesAfterARestartWithNobodyThere()
    {
        TestClub club;
        const auto ada = club.enter("Ada");
        QCOMPARE(
            ada->request({{"op", "seek"}, {"game", "evopawness"}, {"bots", QJsonArray{"novice"}}}),
            "");
        QVERIFY(runUntil([&] { return ada->at(1)["yourTurn"].toBool(); }));
        ada->send(
            {{"op", "play"}, {"table", 1}, {"n", 0}, {"action", ada->at(1).value("actions")[0]}});
        QCoreApplication::sendPostedEvents();
        club.stop();
        QCOMPARE(ada->at(1)["yourTurn"], false);

        club.start();
        const auto back = club.comeBack(ada->secret(), {{"cards", true}});
        QVERIFY(runUntil([&] {
            const QJsonObject card = back->events("card").isEmpty()
                                         ? back->last("yourTables").value("tables")[0].toObject()
                                         : back->last("card");
            return card["thinking"][0] == card["seat"];
        }));
    }
};

QTEST_GUILESS_MAIN(ClubTimeTest)

} // namespace club_time_test

#include "club_time_test.moc"
