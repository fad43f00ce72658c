// A club's wire as a member meets it: entering, seeks, play, ratings, chat, secrets and caps.

#include "controllers/server/store/member_store.h"
#include "controllers/server/store/table_store.h"
#include "model/storage/files.h"
#include "model/storage/save_file.h"
#include "tests/support/club.h"
#include "tests/support/matches.h"
#include "tests/support/pipe.h"
#include "tests/support/secret_cases.h"
#include "tests/support/system.h"

#include <QTest>

namespace club_wire_test {

using namespace tf;
using namespace tf::test;
using namespace std::chrono_literals;

class ClubWireTest : public QObject
{
    Q_OBJECT

    const QJsonObject rated{{"game", "evopawness"}, {"rated", true}};

    static QJsonObject seek(const QJsonObject &terms)
    {
        return withDefaults(terms, {{"op", "seek"}});
    }

private slots:
    void aMemberEntersOnceAndIsKnownByTheirSecret()
    {
        TestClub club;
        const QString secret = club.enter("Ada\x1b")->secret();
        QCOMPARE(secret.size(), 22);
        VERIFY_CONTAINS(club.enter(" aDA")->refusal(), "'Ada' is taken");
        const QString invite = club.server->invite().text();

        club.stop();
        QVERIFY(!readFile(club.folder.filePath("club.sqlite"))->contains(secret.toUtf8()));
        QVERIFY(!readFile(club.folder.filePath("club.log"))->contains(secret.toUtf8()));
        QVERIFY(isPrivate(club.folder.filePath("club.sqlite")));
        club.start();
        QCOMPARE(club.server->invite().text(), invite);
        const auto back = club.comeBack(secret);
        QCOMPARE(back->name(), "Ada");
        QVERIFY(!back->last("welcome").contains("secret"));

        const auto byLink = club.enter("Someone else", {{"token", secret}});
        QCOMPARE(byLink->name(), "Ada");
        VERIFY_CONTAINS(back->refusal(), "another connection");
        QVERIFY(!back->loss.isEmpty());
    }

    void aBadFirstLineIsRefusedAndClosed_data()
    {
        QTest::addColumn<QJsonObject>("change");
        QTest::addColumn<QString>("cause");
        QTest::newRow("token") << QJsonObject{{"token", newToken()}} << "invite";
        QTest::newRow("secret") << QJsonObject{{"token", ""}, {"secret", newToken()}} << "secret";
        QTest::newRow("neither") << QJsonObject{{"token", ""}} << "secret";
        QTest::newRow("protocol") << QJsonObject{{"protocol", 7}}
                                  << "protocol 7 and the club protocol 2";
        QTest::newRow("a guest's") << QJsonObject{{"op", "join"}} << "'enter'";
        QTest::newRow("no name") << QJsonObject{{"name", " \u200d"}} << "needs a name";
    }

    void aBadFirstLineIsRefusedAndClosed()
    {
        QFETCH(QJsonObject, change);
        QFETCH(QString, cause);
        const TestClub club;
        const auto member = club.enter("Ada", change);
        VERIFY_CONTAINS(member->refusal(), cause);
        QCOMPARE(member->heard.size(), 1);
        QVERIFY(member->heard[0]["club"].toBool() && member->heard[0]["final"].toBool()
                && !member->loss.isEmpty());
    }

    void aBadRequestNamesItsCause_data()
    {
        QTest::addColumn<QJsonObject>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QJsonObject &line, const char *cause) {
            QTest::newRow(name) << line << cause;
        };
        row("op", {{"op", "dance"}}, "unknown op 'dance'");
        row("game", seek({{"game", "chess"}}), "'chess'");
        row("rules", seek({{"game", "evopawness"}, {"rules", QJsonObject{{"kingHp", -1}}}}),
            "kingHp");
        row("clock", seek({{"game", "evopawness"}, {"clock", "soon"}}), "is no clock");
        row("a program", seek({{"game", "evopawness"}, {"bots", QJsonArray{"cmd:true"}}}), "bots");
        row("bots alone", seek({{"game", "evopawness"}, {"bots", QJsonArray{"novice", "novice"}}}),
            "cannot take them all");
        row("a stranger", seek({{"game", "evopawness"}, {"to", "Zed"}}), "no member called 'Zed'");
        row("oneself", seek({{"game", "evopawness"}, {"to", "ada"}}), "yourself");
        row("seek", {{"op", "accept"}, {"seek", 9}}, "seek 9");
        row("table", {{"op", "watch"}, {"table", 9}}, "no table 9");
        row("no table", {{"op", "play"}, {"n", 0}, {"action", "a8+"}}, "'table'");
        row("a tool", {{"op", "newInvite"}}, "only an organiser");
        row("ladder", {{"op", "ladder"}, {"game", "evopawness"}}, "for bots");
    }

    void aBadRequestNamesItsCause()
    {
        QFETCH(QJsonObject, line);
        QFETCH(QString, cause);
        const TestClub club;
        const auto ada = club.enter("Ada");
        VERIFY_CONTAINS(ada->request(line), cause);
        QCOMPARE(ada->last("refused")["op"], line["op"]);
        QVERIFY(ada->loss.isEmpty());
    }

    void aSeekBecomesAGameThatIsRatedOnce()
    {
        TestClub club;
        const auto ada = club.enter("Ada");
        QCOMPARE(ada->request(seek(rated)), "");
        const auto bob = club.enter("Bob");
        QCOMPARE(bob->last("seek")["from"], "Ada");
        VERIFY_CONTAINS(ada->request({{"op", "accept"}, {"seek", 1}}), "already");
        VERIFY_CONTAINS(bob->request({{"op", "withdraw"}, {"seek", 1}}), "not yours");
        QCOMPARE(bob->request({{"op", "accept"}, {"seek", 1}}), "");

        const auto [first, second] = byTurn(*ada, *bob, 1);
        VERIFY_CONTAINS(second->playAt(1, "a2+"), "not your turn");
        QCOMPARE(second->last("refused")["table"], 1);
        QCOMPARE(first->playAt(1, "a8+"), "");
        VERIFY_CONTAINS(first->request({{"op", "play"}, {"table", 1}, {"n", 0}, {"action", "a8+"}}),
                        "latest position has 1");
        QCOMPARE(bob->playAt(1, "resign"), "");
        QCOMPARE(decodeMatch(jsonText(ada->at(1)["save"]), catalog())->length(), 2);

        club.stop();
        club.start();
        const auto back = club.comeBack(ada->secret());
        QVERIFY(back->at(1).isEmpty());
        VERIFY_CONTAINS(
            back->request(
                {{"op", "play"}, {"table", 1}, {"n", ada->at(1)["n"]}, {"action", "resign"}}),
            "over");
        QCOMPARE(back->standings("evopawness"), QStringList({"Ada 1662 1", "Bob 1338 1"}));
        QCOMPARE(back->standings("battleship"), QStringList());
    }

    void sidesAreDrawnByLot()
    {
        const TestClub club;
        const auto ada = club.enter("Ada");
        const auto bob = club.enter("Bob");
        QSet<int> seats;
        for (int game = 0; game < 60 && seats.size() < 2; ++game)
            seats << ada->at(TestClub::seat(*ada, *bob, rated))["seat"].toInt();
        QCOMPARE(seats.size(), 2);
    }

    void aChallengeIsSeenByTwoAndWaitsUnlessItIsLive()
    {
        TestClub club;
        const QString secret = club.enter("Bob")->secret();
        auto ada = club.enter("Ada");
        const auto cleo = club.enter("Cleo");
        for (const char *clock : {"3d", "5+3"})
            QCOMPARE(ada->request(seek({{"game", "battleship"}, {"clock", clock}, {"to", "bob"}})),
                     "");
        VERIFY_CONTAINS(cleo->request({{"op", "accept"}, {"seek", 1}}), "not open to you");
        QVERIFY(cleo->events("seek").isEmpty());

        club.stop();
        club.start();
        const auto bob = club.comeBack(secret);
        QCOMPARE(bob->events("seek").size(), 1);
        QCOMPARE(bob->last("seek")["clock"], "3d");
        ada = club.comeBack(ada->secret());
        QCOMPARE(bob->request({{"op", "withdraw"}, {"seek", 1}}), "");
        QCOMPARE(ada->last("seekClosed")["declinedBy"], "Bob");

        QCOMPARE(ada->request(seek({{"game", "battleship"}, {"clock", "5+3"}})), "");
        ada->hangUp();
        QVERIFY(runUntil([&] { return bob->last("seekClosed")["id"] == 3; }));
    }

    void fourSeatsFillWithMembersAndABot()
    {
        const TestClub club;
        const std::array members{club.enter("Ada"), club.enter("Bob"), club.enter("Cleo"),
                                 club.enter("Dan")};
        QCOMPARE(members[0]->request(seek({{"game", "betelgeuse"},
                                           {"preset", "empire"},
                                           {"rules", QJsonObject{{"turnLimit", 10}}},
                                           {"bots", QJsonArray{"novice"}},
                                           {"to", "Cleo"},
                                           {"rated", true}})),
                 "");
        QCOMPARE(members[1]->last("seek")["rated"], false);
        QCOMPARE(members[1]->request({{"op", "accept"}, {"seek", 1}}), "");
        QCOMPARE(members[3]->last("seek")["accepted"].toArray(), QJsonArray{"Bob"});
        VERIFY_CONTAINS(members[3]->request({{"op", "accept"}, {"seek", 1}}), "kept for Cleo");
        QCOMPARE(members[2]->request({{"op", "accept"}, {"seek", 1}}), "");

        VERIFY_CONTAINS(
            members[3]->request({{"op", "play"}, {"table", 1}, {"n", 0}, {"action", "end"}}),
            "no seat");
        QCOMPARE(members[3]->request({{"op", "watch"}, {"table", 1}}), "");
        QVERIFY(members[3]->at(1)["seat"].isNull());
        QVERIFY(runUntil([&] {
            for (const auto &member : members) {
                if (member->at(1)["yourTurn"].toBool())
                    member->playAt(1, "end");
            }
            return members[3]->at(1)["over"].toBool();
        }));
        QCOMPARE(members[0]->standings("betelgeuse"), QStringList());
    }

    void manyTablesShareOneThreadForTheirBots()
    {
        const TestClub club({.botThreads = 1});
        const auto ada = club.enter("Ada");
        constexpr int tables = 8;
        for (int table = 0; table < tables; ++table)
            ada->send(seek({{"game", "evopawness"}, {"bots", QJsonArray{"casual"}}}));
        QVERIFY(runUntil([&] {
            bool areAllPlayed = true;
            for (int table = 1; table <= tables; ++table) {
                const bool isPlayed = ada->at(table)["n"].toInt() >= 3;
                if (!isPlayed && ada->at(table)["yourTurn"].toBool())
                    ada->playAnyAt(table);
                areAllPlayed &= isPlayed;
            }
            return areAllPlayed;
        }));
    }

    void chatAndATakebackOfferWaitForARivalWhoIsAway()
    {
        TestClub club;
        const auto ada = club.enter("Ada");
        const auto bob = club.enter("Bob");
        const auto watcher = club.enter("Cleo");
        const qint64 table = TestClub::seat(*ada, *bob, rated);
        const auto [first, second] = byTurn(*ada, *bob, table);
        QCOMPARE(first->playAt(table, "a8+"), "");
        QCOMPARE(first->request({{"op", "offer"}, {"table", table}, {"what", "takeback"}}), "");
        QCOMPARE(first->request({{"op", "say"}, {"table", table}, {"text", "A slip"}}), "");
        QCOMPARE(watcher->request({{"op", "watch"}, {"table", table}}), "");
        QCOMPARE(watcher->request({{"op", "say"}, {"table", table}, {"text", "Play c4"}}), "");
        QCOMPARE(watcher->request({{"op", "say"}, {"text", "Hello\x07 all"}}), "");
        QCOMPARE(first->last("said")["text"], "Hello all");
        QVERIFY(!first->last("said").contains("table"));

        club.stop();
        club.start();
        const auto back = club.comeBack(second->secret(), {{"heard", 0}, {"cards", true}});
        QCOMPARE(back->request({{"op", "watch"}, {"table", table}, {"heard", 0}}), "");
        QCOMPARE(back->events("said").size(), 2);
        QCOMPARE(back->last("said")["text"], "A slip");
        QCOMPARE(back->request({{"op", "answer"}, {"table", table}, {"accept", true}}), "");

        club.stop();
        club.start();
        const auto asker = club.comeBack(first->secret());
        QCOMPARE(asker->at(table)["n"], 1);
        QCOMPARE(asker->playAt(table, "c8+"), "");
    }

    void aRematchIsAGameOfItsOwnAtTheSameTable()
    {
        TestClub club;
        const auto ada = club.enter("Ada");
        const auto bob = club.enter("Bob");
        const qint64 table = TestClub::seat(*ada, *bob, rated);
        const int seat = ada->at(table)["seat"].toInt();
        QCOMPARE(bob->playAt(table, "resign"), "");
        for (RawMember *member : {ada.get(), bob.get()})
            QCOMPARE(member->request({{"op", "offer"}, {"table", table}, {"what", "rematch"}}), "");
        QCOMPARE(byTurn(*ada, *bob, table).first->playAt(table, "a8+"), "");

        club.stop();
        club.start();
        const auto back = club.comeBack(bob->secret());
        QCOMPARE(back->at(table)["seat"], seat);
        QCOMPARE(back->at(table)["round"], 1);
        QCOMPARE(back->at(table)["n"], bob->at(table)["n"]);
        QCOMPARE(back->at(table)["view"], bob->at(table)["view"]);
        QCOMPARE(back->playAt(table, "resign"), "");
        QVERIFY(back->standings("evopawness").last().endsWith(" 2"));
        QCOMPARE(back->request({{"op", "watch"}, {"table", table + 1}}), "");
        QCOMPARE(decodeMatch(jsonText(back->at(table + 1)["save"]), catalog())->length(), 1);
    }

    void cardsListAGameUntilItIsCollected()
    {
        TestClub club;
        auto ada = club.enter("Ada", {{"cards", true}, {"lobby", true}});
        const QString secret = ada->secret();
        const auto bob = club.enter("Bob");
        const qint64 table = TestClub::seat(*ada, *bob, {{"game", "evopawness"}, {"clock", "12h"}});
        QVERIFY(ada->at(table).isEmpty());
        QCOMPARE(ada->last("card")["timeLeft"], 12 * 3'600'000);
        QVERIFY(runUntil([&] {
            return ada->last("tables")["tables"].toArray().size() == 1
                   && ada->last("members")["online"] == 2;
        }));
        QVERIFY(bob->events("members").isEmpty());

        ada->hangUp();
        QCOMPARE(bob->playAt(table, "resign"), "");
        ada = club.comeBack(secret, {{"cards", true}});
        QCOMPARE(ada->last("yourTables").value("tables")[0]["over"], true);
        QCOMPARE(ada->request({{"op", "watch"}, {"table", table}}), "");
        QVERIFY(ada->at(table).contains("save"));
        QCOMPARE(ada->request({{"op", "collect"}, {"table", table}}), "");
        QCOMPARE(club.comeBack(secret, {{"cards", true}})->last("yourTables").value("tables"),
                 QJsonArray());
    }

    void nothingSentDependsOnASecret_data() { addSecretCases(); }

    void nothingSentDependsOnASecret()
    {
        QFETCH(Setup, setup);
        QFETCH(QStringList, scripts);
        QFETCH(Seed, otherSeed);
        for (Seat &seat : setup.seats)
            seat.player = Player::remote();
        setup.clock = *TimeControl::parse("3d");

        // To the first seat, to a watcher, and to a member who only sits in the lobby.
        const auto heardFor = [&](const QString &script, Seed seed) {
            TestClub club;
            club.stop();
            club::TableRecord record{
                .terms = club::Terms::of(setup, true), .seed = seed, .seats = setup.seats};
            const auto secretOf = [](qsizetype member) { return QString("secret %1").arg(member); };
            {
                const auto file = club::ClubFile::open(club.folder.path(), {});
                for (qsizetype member = 0; member < setup.seats.size() + 2; ++member)
                    record.members << club::MemberStore(**file)
                                          .add({.name = QString::number(member)}, secretOf(member))
                                          .id;
                club::TableStore(**file).add(record);
                if (!(*file)->commit())
                    qFatal("the table could not be set");
            }
            club.start();

            std::vector<MemberPtr> members;
            for (qsizetype member = 0; member < record.members.size(); ++member) {
                members.push_back(club.comeBack(secretOf(member), {{"cards", true}}));
                if (member <= setup.seats.size())
                    members.back()->request({{"op", "watch"}, {"table", 1}});
            }
            for (const QString &step : script.split(u';')) {
                if (const QString refusal = members.at(step.section(u':', 0, 0).toInt())
                                                ->playAt(1, step.section(u':', 1));
                    !refusal.isEmpty())
                    qFatal("%s", qPrintable(refusal));
            }
            QList<QList<QJsonObject>> heard;
            for (const qsizetype member :
                 {qsizetype(0), setup.seats.size(), setup.seats.size() + 1})
                heard << members.at(member)->heard;
            for (const qsizetype member : {setup.seats.size() + 1, qsizetype(0)})
                heard << club.comeBack(secretOf(member), {{"lobby", true}, {"cards", member > 0}})
                             ->heard;
            return heard;
        };
        const auto heard = heardFor(scripts[0], setup.seed);
        QVERIFY(heard[1].size() > 3 && heard[3].size() > 4);
        QVERIFY(heard == heardFor(scripts[1], otherSeed));
    }

    void theLobbyShowsNoSecretOrToken()
    {
        const TestClub club;
        const auto ada = club.enter("Ada", {{"cards", true}, {"lobby", true}});
        const auto bob = club.enterAsOrganiser("Bob");
        const auto cleo = club.enter("Cleo");
        TestClub::seat(*bob, *cleo, rated);
        QCOMPARE(bob->request({{"op", "newSecret"}, {"name", "Cleo"}}), "");
        QVERIFY(runUntil([&] { return ada->last("members")["members"].toArray().size() == 3; }));
        const QByteArray all = jsonText(listJson(ada->heard, std::identity()));
        for (const QString &secret :
             {bob->secret(), cleo->secret(), bob->last("link")["link"].toString().right(22),
              club.server->invite().token, club.server->organisersInvite().token, QString("seed")})
            QVERIFY(!all.contains(secret.toUtf8()));
    }

    void organisersHaveTheirTools()
    {
        const TestClub club;
        const auto boss = club.enterAsOrganiser("Olga");
        const auto ada = club.enter("Ada");
        const auto bob = club.enter("Bob");
        const qint64 ended = TestClub::seat(*ada, *bob, rated);
        const qint64 left = TestClub::seat(*ada, *bob, rated);

        VERIFY_CONTAINS(boss->request({{"op", "rename"}, {"name", "bob"}, {"to", "ADA"}}), "taken");
        QCOMPARE(boss->request({{"op", "rename"}, {"name", "bob"}, {"to", "Rob"}}), "");
        QCOMPARE(bob->last("renamed")["name"], "Rob");
        VERIFY_CONTAINS(jsonText(ada->at(left)["setup"]), "Rob");

        QCOMPARE(boss->request({{"op", "endTable"}, {"table", ended}}), "");
        QVERIFY(ada->at(ended)["calledOff"].toBool() && ada->at(ended)["winner"].isNull()
                && !ada->at(ended).contains("save"));

        QCOMPARE(boss->request({{"op", "newSecret"}, {"name", "Rob"}}), "");
        QVERIFY(!bob->loss.isEmpty() && club.comeBack(bob->secret())->name().isEmpty());
        const auto rob = club.comeBack(Invite::parse(boss->last("link")["link"].toString())->token);
        QVERIFY(!rob->at(left).isEmpty());

        QCOMPARE(boss->request({{"op", "remove"}, {"name", "Rob"}}), "");
        VERIFY_CONTAINS(rob->refusal(), "removed");
        QVERIFY(ada->at(left)["calledOff"].toBool());
        QCOMPARE(ada->standings("evopawness"), QStringList());

        const QString old = club.server->invite().token;
        QCOMPARE(boss->request({{"op", "newInvite"}}), "");
        QCOMPARE(boss->last("invites")["invite"], club.server->invite().text());
        VERIFY_CONTAINS(club.enter("Rob", {{"token", old}})->refusal(), "replaced");
        QCOMPARE(club.enter("Rob")->name(), "Rob");
    }

    void eachCapRefusesWithItsCause()
    {
        const TestClub club({.members = 4,
                             .connections = 3,
                             .seeksPerMember = 2,
                             .publicSeeks = 3,
                             .challengesToMember = 1,
                             .tablesPerMember = 2,
                             .tablesAgainstBots = 1,
                             .watchedTables = 1});
        const auto ada = club.enter("Ada");
        const auto bob = club.enter("Bob");
        const auto cleo = club.enter("Cleo");
        VERIFY_CONTAINS(club.enter("Dan")->refusal(), "3 connections");

        const QJsonObject withBot = seek({{"game", "evopawness"}, {"bots", QJsonArray{"novice"}}});
        QCOMPARE(ada->request(withBot), "");
        VERIFY_CONTAINS(ada->request(withBot), "built-in bots, which is the limit");
        TestClub::seat(*ada, *bob, rated);
        VERIFY_CONTAINS(ada->request(seek(rated)), "2 unfinished games");
        QCOMPARE(cleo->request({{"op", "watch"}, {"table", 1}}), "");
        VERIFY_CONTAINS(cleo->request({{"op", "watch"}, {"table", 2}}), "leave one");

        const QJsonObject challenge = seek({{"game", "evopawness"}, {"to", "Ada"}});
        QCOMPARE(bob->request(challenge), "");
        VERIFY_CONTAINS(cleo->request(challenge), "1 challenge to answer");
        VERIFY_CONTAINS(ada->request({{"op", "accept"}, {"seek", bob->last("seek")["id"]}}),
                        "2 unfinished games");
        QCOMPARE(bob->request(seek(rated)), "");
        VERIFY_CONTAINS(bob->request(seek(rated)), "withdraw one");
        QCOMPARE(cleo->request(seek(rated)) + cleo->request(seek(rated)), "");
        VERIFY_CONTAINS(cleo->request(seek(rated)), "accept one");

        for (int remark = 0; remark < 40; ++remark)
            cleo->send({{"op", "say"}, {"text", "Hi"}});
        cleo->catchUp();
        VERIFY_CONTAINS(cleo->refusal(), "too much chat");
        for (int line = 0; line < 400; ++line)
            cleo->sendLine("?");
        cleo->catchUp();
        VERIFY_CONTAINS(cleo->refusal(), "too many lines");
        club.enter("Dan")->hangUp();
        settle();
        VERIFY_CONTAINS(club.enter("Eve")->refusal(), "4 members");
    }

    void oneAddressCannotFillTheClub()
    {
        const TestClub club({.connectionsPerAddress = 1, .newMembersPerAddress = 2});
        const auto enterFrom = [&](const QString &address, const QString &name) {
            auto [near, far] = makePipe(address);
            club.server->take(std::move(far));
            auto member = std::make_unique<RawMember>(std::move(near));
            member->enter({{"token", club.server->invite().token}, {"name", name}});
            return member;
        };
        const auto ada = enterFrom("192.0.2.1", "Ada");
        VERIFY_CONTAINS(enterFrom("192.0.2.1", "Bob")->refusal(), "your address has 1 connection");
        ada->hangUp();
        QCOMPARE(enterFrom("192.0.2.1", "Bob")->name(), "Bob");
        VERIFY_CONTAINS(enterFrom("192.0.2.1", "Cleo")->refusal(), "too many new members");
        QCOMPARE(enterFrom("192.0.2.2", "Cleo")->name(), "Cleo");
    }
};

QTEST_GUILESS_MAIN(ClubWireTest)

} // namespace club_wire_test

#include "club_wire_test.moc"
