// A club's leagues, and its ladder for bots.

#include "controllers/server/pairing.h"
#include "tests/support/club.h"
#include "tests/support/matches.h"

#include <QTest>

namespace league_test {

using namespace tf;
using namespace tf::test;
using namespace std::chrono_literals;

class LeagueTest : public QObject
{
    Q_OBJECT

    /// Every game is won by the player whose name comes first. Gives how many there were.
    static int playOut(const std::vector<MemberPtr> &members, TestClub &club)
    {
        int games = 0;
        for (qint64 table = 1;; ++table) {
            club.advance(1s);
            members[0]->catchUp();
            const auto loser =
                std::find_if(members.rbegin(), members.rend(),
                             [&](const MemberPtr &each) { return !each->at(table).isEmpty(); });
            if (loser == members.rend() || !(*loser)->playAt(table, "resign").isEmpty())
                return games;
            ++games;
        }
    }

    static std::vector<MemberPtr> startLeague(const TestClub &club, int players,
                                              const QJsonObject &terms)
    {
        std::vector<MemberPtr> members;
        members.reserve(players);
        for (int player = 0; player < players; ++player)
            members.push_back(club.enterAsOrganiser(QChar(u'A' + player)));
        members[0]->request(withDefaults(
            terms, {{"op", "openLeague"}, {"name", "Winter"}, {"game", "evopawness"}}));
        for (const auto &member : members)
            member->request({{"op", "signUp"}, {"league", 1}});
        members[0]->request({{"op", "startLeague"}, {"league", 1}});
        return members;
    }

    static QJsonObject leagueAt(const TestClub &club)
    {
        return club.enter(newToken(), {{"lobby", true}})
            ->last("leagues")
            .value("leagues")[0]
            .toObject();
    }

    static QString tableOf(const QJsonObject &league)
    {
        QStringList rows;
        for (const auto &item : league["entrants"].toArray())
            rows << item.toObject()["name"].toString()
                        + QString::number(item.toObject()["points"].toDouble());
        return rows.join(u' ');
    }

private slots:
    void inARoundRobinAllMeetOnceWithSidesShared()
    {
        for (int players = 2; players <= 21; ++players) {
            QSet<club::Pair> met;
            QList<int> leads(players);
            for (int round = 1; round <= club::roundRobinRounds(players); ++round) {
                QSet<int> busy;
                for (const auto &[first, second] : club::roundRobinPairs(players, round)) {
                    met << club::Pair(std::min(first, second), std::max(first, second));
                    busy << first << second;
                    ++leads[first];
                    --leads[second];
                }
                QCOMPARE(busy.size(), players / 2 * 2);
            }
            QCOMPARE(met.size(), players * (players - 1) / 2);
            QVERIFY(std::ranges::max(leads) <= 1 && std::ranges::min(leads) >= -1);
        }
    }

    void aSwissRepeatsNoGameAndNoBye()
    {
        Random random(1);
        for (int count = 2; count <= 64; ++count) {
            QList<club::SwissPlayer> players;
            for (int player = 0; player < count; ++player)
                players << club::SwissPlayer{player};
            for (int round = 0;
                 round < std::min(club::swissRounds(count), club::roundRobinRounds(count));
                 ++round) {
                const club::SwissRound paired = club::swissPairs(players);
                QCOMPARE(paired.pairs.size(), count / 2);
                for (const auto &[first, second] : paired.pairs) {
                    QVERIFY(!players[first].rivals.contains(second));
                    players[first].rivals << second;
                    players[second].rivals << first;
                    ++players[random.chance(0.5) ? first : second].points;
                }
                if (paired.bye)
                    QCOMPARE(++players[*paired.bye].byes, 1);
            }
        }
    }

    void aLeaguePairsItselfAndKeepsItsTable_data()
    {
        QTest::addColumn<QJsonObject>("terms");
        QTest::addColumn<int>("atOnce");
        QTest::addColumn<int>("games");
        QTest::addColumn<QString>("table");
        QTest::newRow("a live round robin")
            << QJsonObject{{"pairing", "roundRobin"}, {"clock", "5+3"}} << 2 << 10
            << "A4 B3 C2 D1 E0";
        QTest::newRow("a slow one") << QJsonObject{{"pairing", "roundRobin"}, {"clock", "3d"}} << 10
                                    << 10 << "A4 B3 C2 D1 E0";
        QTest::newRow("a Swiss") << QJsonObject{{"pairing", "swiss"}, {"clock", "3d"}} << 2 << 6
                                 << "A3 B2 ";
    }

    void aLeaguePairsItselfAndKeepsItsTable()
    {
        QFETCH(QJsonObject, terms);
        QFETCH(int, atOnce);
        QFETCH(int, games);
        QFETCH(QString, table);
        TestClub club;
        auto members = startLeague(club, 5, terms);
        QCOMPARE(leagueAt(club)["fixtures"].toArray().size(), atOnce);
        VERIFY_CONTAINS(members[1]->request({{"op", "signUp"}, {"league", 1}, {"join", false}}),
                        "has started");

        club.stop();
        club.start();
        for (MemberPtr &member : members)
            member = club.comeBack(member->secret());
        QCOMPARE(playOut(members, club), games);
        const QJsonObject league = leagueAt(club);
        QCOMPARE(league["stage"], "over");
        QVERIFY2(tableOf(league).startsWith(table), qPrintable(tableOf(league)));
    }

    void aRemovedMemberForfeitsTheirGames()
    {
        TestClub club;
        const auto members =
            startLeague(club, 3, {{"pairing", "roundRobin"}, {"clock", "3d"}, {"rated", true}});
        QCOMPARE(members[0]->request({{"op", "remove"}, {"name", "C"}}), "");
        QCOMPARE(tableOf(leagueAt(club)), "A1 B1 C0");
        QCOMPARE(members[0]->standings("evopawness"), QStringList());
        QCOMPARE(members[0]->request({{"op", "endLeague"}, {"league", 1}}), "");
        QCOMPARE(leagueAt(club)["stage"], "over");
    }

    void theLadderPairsBotsNearInRatingAndRanksThemApart()
    {
        TestClub club({.ladderGamesKept = 2});
        std::vector<MemberPtr> bots;
        for (const char *name : {"A", "B", "C", "D"}) {
            bots.push_back(club.enter(name, {{"bot", true}}));
            QCOMPARE(bots.back()->request({{"op", "ladder"}, {"game", "evopawness"}}), "");
        }
        const auto rivalOf = [&](int bot) {
            bots[bot]->catchUp();
            const QJsonObject position = bots[bot]->position();
            return position["setup"]["seats"][1 - position["seat"].toInt()]["name"].toString();
        };
        const auto resign = [&](int bot) {
            QCOMPARE(bots[bot]->playAt(bots[bot]->position()["table"].toInteger(), "resign"), "");
        };
        club.advance(1s);
        club.advance(1s);
        QCOMPARE(rivalOf(0) + rivalOf(2), "BD");
        QCOMPARE(bots[0]->events("position").size(), 1);
        resign(1);
        resign(2);
        club.advance(1s);
        QCOMPARE(rivalOf(0) + rivalOf(1), "DC");
        resign(1);
        club.advance(3min);
        club.advance(1s);
        VERIFY_CONTAINS(club.enter("Eve")->request({{"op", "watch"}, {"table", 1}}), "no table 1");

        const auto ada = club.enter("Ada");
        QCOMPARE(ada->standings("evopawness"), QStringList());
        QCOMPARE(ada->standings("evopawness", "bots").size(), 4);
        QCOMPARE(ada->request({{"op", "seek"}, {"game", "evopawness"}, {"rated", true}}), "");
        VERIFY_CONTAINS(bots[1]->request({{"op", "accept"}, {"seek", 1}}), "ranked apart");
        const qint64 table =
            TestClub::seat(*ada, *bots[1], {{"game", "evopawness"}, {"rated", true}});
        QCOMPARE(ada->playAt(table, "resign"), "");
        QCOMPARE(ada->standings("evopawness"), QStringList());
    }
};

QTEST_GUILESS_MAIN(LeagueTest)

} // namespace league_test

#include "league_test.moc"
