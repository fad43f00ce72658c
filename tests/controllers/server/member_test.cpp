// A member's own side: the link to a club, its tables, and a bot that plays there.

#include "controllers/network/guest/remote_table.h"
#include "controllers/network/member/member_bot.h"
#include "controllers/network/nearby/knocker.h"
#include "controllers/protocol/club/message_json.h"
#include "controllers/protocol/club/request_json.h"
#include "model/storage/folders.h"
#include "tests/support/club.h"
#include "tests/support/matches.h"
#include "tests/support/system.h"

#include <QSignalSpy>
#include <QTest>

namespace member_test {

using namespace tf;
using namespace tf::test;
using namespace std::chrono_literals;

class MemberTest : public QObject
{
    Q_OBJECT

    static std::unique_ptr<club::ClubLink> linkTo(const TestClub &club, const Invite &invite,
                                                  const QString &name, bool isBot = false)
    {
        return std::make_unique<club::ClubLink>(*club::Membership::at(invite, name, isBot),
                                                [&club] { return club.pipe(); });
    }

    static club::MemberBot::Options botOf(const Player &player)
    {
        return {.player = player,
                .pace = {.thinkingTime = 2ms},
                .log = [](const QString &) {},
                .retryPause = 1ms};
    }

private slots:
    void cleanup() { dataFolder("clubs").removeRecursively(); }

    void everyRequestSurvivesTheWire()
    {
        using namespace club;
        const Terms terms{
            "betelgeuse", "empire",       {{"turnLimit", 20}}, *TimeControl::parse("3d"),
            true,         {Level::Casual}};
        const QList<club::Request> requests{Enter{"t", "s", "Ada", true, true, true, true, 7},
                                            Ping{},
                                            Say{"Hi"},
                                            Seek{terms, "Bob"},
                                            Accept{1},
                                            Withdraw{2},
                                            Watch{3, 4},
                                            Leave{5},
                                            Collect{6},
                                            AtTable{7, request::Say{"Hi"}},
                                            AskStandings{"battleship"},
                                            JoinLadder{"battleship", "classic"},
                                            SignUp{8, false},
                                            RemoveMember{"Bob"},
                                            RenameMember{"Bob", "Rob"},
                                            RenewSecret{"Bob"},
                                            ReplaceInvite{},
                                            EndTable{9},
                                            OpenLeague{"Winter", Pairing::Swiss, 3, terms},
                                            StartLeague{10},
                                            EndLeague{11},
                                            Admit{12, false}};
        QCOMPARE(requests.size(), qsizetype(std::variant_size_v<club::Request>));
        for (const club::Request &request : requests) {
            const auto read = readRequest(toJson(request));
            VERIFY_OK(read);
            QCOMPARE(read->index(), request.index());
            QCOMPARE(toJson(*read), toJson(request));
        }
    }

    void everyMessageSurvivesTheWire()
    {
        using namespace club;
        const Terms terms{"battleship", "classic"};
        const Card card{1, 2, terms, {"Ada", "Bob"}, 3, {1}, true, {0}, "Why", 4, 1, 5ms, true};
        const League league{1,
                            "Winter",
                            Pairing::Swiss,
                            terms,
                            League::Stage::Playing,
                            2,
                            3,
                            {{"Ada", 1.5, 0.25, 2}},
                            {{1, 2, {"Ada", "Bob"}, {0.5, 0.5}}}};
        const QList<club::Message> messages{
            Welcome{"Ada", "s", "Club", true, true, true},
            Renamed{"Ada"},
            Pong{},
            Refusal{"No", "seek", true, true},
            Said{{1, {}, "Ada", "Hi"}},
            FromTable{1, {{"event", "said"}}},
            OpenSeek{1, "Ada", "Bob", terms, 3, {"Cleo"}, true},
            SeekClosed{1, 2, "Bob"},
            card,
            OwnTables{{card}},
            Tables{{card}},
            Members{{{"Ada", true, true, true, {{"battleship", 1662}}}}, 1},
            Standings{"battleship", {{"Ada", 1662, 1, true}}, {{"R", 9, 2}}},
            Leagues{{league}},
            Invites{"a", "b"},
            PersonalLink{"Ada", "c"},
            Knocks{{{1, "Ada", "123"}}}};
        QCOMPARE(messages.size(), qsizetype(std::variant_size_v<club::Message>));
        for (const club::Message &message : messages) {
            const auto read = readMessage(toJson(message));
            VERIFY_OK(read);
            QCOMPARE((*read)->index(), message.index());
            QCOMPARE(toJson(**read), toJson(message));
        }
    }

    void theSecretIsKeptPrivatelyAndAPersonalLinkCarriesIt()
    {
        const TestClub club;
        auto link = linkTo(club, club.server->invite(), "Ada");
        QVERIFY(runUntil([&] { return link->isConnected(); }));
        const club::Membership kept = club::Membership::list().at(0);
        QCOMPARE(kept.club, club.server->name());
        QVERIFY(isPrivate(kept.path()));

        // The organiser's link makes the same member an organiser.
        link = linkTo(club, club.server->organisersInvite(), "Another");
        QVERIFY(runUntil([&] { return link->isConnected(); }));
        QCOMPARE(club.comeBack(kept.secret)->last("welcome")["organiser"], true);

        VERIFY_OK(kept.remove());
        link = linkTo(club, kept.personalLink(), {});
        QVERIFY(runUntil([&] { return link->isConnected(); }));
        QCOMPARE(club::Membership::list().at(0).name, "Ada");
        QCOMPARE(club::Membership::list().at(0).secret, kept.secret);
    }

    void aHostedGameIsToldFromAClub()
    {
        const TestHost host(setupOf("evopawness"));
        club::ClubLink link({host.server->invite(0), "Ada"});
        QSignalSpy failures(&link, &club::ClubLink::failed);
        QVERIFY(runUntil([&] { return !failures.isEmpty(); }));
        QCOMPARE(failures[0][1].value<club::ClubLink::Failure>(),
                 club::ClubLink::Failure::NotAClub);
        QVERIFY(!host.party().list().passes[0].hasJoined);
    }

    void someoneWhoKnocksIsLetInByAnOrganiser()
    {
        TestClub club({}, false);
        club.options.isAnnounced = true; // On the loopback alone, which is all that it listens on.
        club.start();
        const auto boss = club.enterAsOrganiser("Olga");
        const auto member = club.enter("Bob");
        Invite invite = club.server->invite();
        invite.token.clear();
        Knocker knocker(club.pipe(), invite, "Ada");
        QSignalSpy codes(&knocker, &Knocker::codeAgreed);
        connect(&knocker, &Knocker::admitted, [&](const Invite &given) { invite = given; });
        QVERIFY(runUntil([&] {
            return !codes.isEmpty() && !boss->last("knocks").value("knocks").toArray().isEmpty();
        }));
        const QJsonValue knock = boss->last("knocks").value("knocks")[0];
        QCOMPARE(knock["code"].toString(), codes[0][0].toString());
        QVERIFY(member->events("knocks").isEmpty());

        const QJsonObject admit{{"op", "admit"}, {"knock", knock["id"]}};
        VERIFY_CONTAINS(member->request(admit), "only an organiser");
        QCOMPARE(boss->request(admit), "");
        QCOMPARE(invite.text(), club.server->invite().text());
    }

    void aMoveMadeWhileTheClubIsDownIsPlayedOnce()
    {
        TestClub club;
        const auto link = linkTo(club, club.server->invite(), "Ada");
        QVERIFY(runUntil([&] { return link->isConnected(); }));
        auto bob = club.enter("Bob");
        const QString secret = bob->secret();
        QCOMPARE(bob->request({{"op", "seek"}, {"game", "evopawness"}}), "");
        VERIFY_OK(link->send(club::Accept{1}));
        QVERIFY(runUntil([&] { return !bob->at(1).isEmpty(); }));
        const bool isSecond = bob->at(1)["yourTurn"].toBool();
        if (isSecond)
            QCOMPARE(bob->playAt(1, "a8+"), "");

        RemoteTable game(catalog(),
                         std::make_unique<GuestLink>(link->dialTo(1), QString(), QString(), true));
        QVERIFY(runUntil([&] { return game.hasPosition(); }));
        club.stop();
        game.handle(request::Play{isSecond ? "a2+" : "a8+"});
        club.start();
        bob = club.comeBack(secret);
        QVERIFY(runUntil([&] { return bob->at(1)["yourTurn"].toBool(); }));

        // A second view of the table comes and goes without disturbing the first.
        {
            const RemoteTable other(catalog(), std::make_unique<GuestLink>(
                                                   link->dialTo(1), QString(), QString(), true));
            QVERIFY(runUntil([&] { return other.hasPosition(); }));
        }
        int length = 0;
        connect(&game, &RemoteTable::finished,
                [&](const Match &match) { length = match.length(); });
        QCOMPARE(bob->playAt(1, "resign"), "");
        QVERIFY(runUntil([&] { return game.hasFinished(); }));
        QCOMPARE(length, isSecond ? 3 : 2);
    }

    void aBotPlaysSeveralTablesAndDeclinesMore()
    {
        const TestClub club;
        const auto link = linkTo(club, club.server->invite(), "Robo", true);
        auto options = botOf(Level::Novice);
        options.mostTables = 2;
        options.games = {"evopawness"};
        const club::MemberBot bot(catalog(), *link, options);
        const QSignalSpy results(&bot, &club::MemberBot::finished);
        QVERIFY(runUntil([&] { return link->isConnected(); }));

        const auto ada = club.enter("Ada");
        for (const char *game : {"battleship", "evopawness", "evopawness", "evopawness"})
            ada->send({{"op", "seek"}, {"game", game}, {"to", "Robo"}});
        QVERIFY(runUntil([&] { return ada->events("seekClosed").size() == 4; }));
        QCOMPARE(ada->events("seekClosed").first()["declinedBy"], "Robo");
        QCOMPARE(ada->last("seekClosed")["declinedBy"], "Robo");
        for (const qint64 table : {1, 2, 1, 2}) {
            QVERIFY(runUntil([&] { return ada->at(table)["yourTurn"].toBool(); }));
            QCOMPARE(ada->playAnyAt(table), "");
        }
        QCOMPARE(ada->playAt(2, "resign"), "");
        QVERIFY(runUntil([&] { return !results.isEmpty(); }));
        QCOMPARE(results[0][0].toJsonObject()["table"], 2);
    }

    void aProgramThatNeverWorksLeavesItsSeatOpen()
    {
        const TestClub club;
        const auto link = linkTo(club, club.server->invite(), "Robo", true);
        const club::MemberBot bot(catalog(), *link, botOf(Player::program("false")));
        const QSignalSpy failures(&bot, &club::MemberBot::failed);
        QVERIFY(runUntil([&] { return link->isConnected(); }));
        const auto ada = club.enter("Ada");
        ada->send({{"op", "seek"}, {"game", "evopawness"}, {"to", "Robo"}});
        QVERIFY(runUntil([&] { return !ada->at(1).isEmpty(); }));
        if (ada->at(1)["yourTurn"].toBool())
            QCOMPARE(ada->playAnyAt(1), "");
        QVERIFY(runUntil([&] { return !failures.isEmpty(); }));
        VERIFY_CONTAINS(failures[0][0].toString(), "table 1");
        ada->catchUp();
        QCOMPARE(ada->at(1)["over"], false);
    }
};

QTEST_GUILESS_MAIN(MemberTest)

} // namespace member_test

#include "member_test.moc"
