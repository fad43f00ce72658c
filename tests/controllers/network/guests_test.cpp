// The wire as a guest meets it: joining, playing, secrets, chat, offers and restarts.

#include "controllers/network/guest/guest_link.h"
#include "model/storage/files.h"
#include "model/storage/save_file.h"
#include "tests/support/network.h"
#include "tests/support/own_table.h"
#include "tests/support/pipe.h"
#include "tests/support/secret_cases.h"
#include "tests/support/system.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

namespace guests_test {

using namespace tf;
using namespace tf::test;
using namespace std::chrono_literals;

class GuestsTest : public QObject
{
    Q_OBJECT

    /// Each step is a seat's number and its action, such as "0:a8+".
    static void playScript(const std::vector<std::unique_ptr<RawGuest>> &guests,
                           const QString &script)
    {
        for (const QString &step : script.split(u';', Qt::SkipEmptyParts))
            QCOMPARE(guests.at(step.section(u':', 0, 0).toInt())->play(step.section(u':', 1)), "");
    }

    static std::vector<std::unique_ptr<RawGuest>> seatAll(const TestHost &host)
    {
        std::vector<std::unique_ptr<RawGuest>> guests;
        guests.reserve(host.match().seatCount());
        for (int seat = 0; seat < host.match().seatCount(); ++seat)
            guests.push_back(host.join(seat));
        return guests;
    }

    static QStringList actionsOf(const Match &match)
    {
        QStringList actions;
        for (const Match::Entry &entry : match.entries())
            actions << entry.played.action;
        return actions;
    }

private slots:
    void playBeginsOnceAllHaveJoined()
    {
        const TestHost host(setupOf("evopawness"));
        const auto ada = host.join(0, {{"name", "Ada\x1b"}});
        QCOMPARE(ada->position()["yourTurn"], false);
        QCOMPARE(ada->position().value("actions"), QJsonArray());
        VERIFY_CONTAINS(ada->play("resign"), "once everyone has joined");
        const auto twin = host.join(1, {{"name", "ada"}});
        QCOMPARE(ada->position()["yourTurn"], true);
        QVERIFY(ada->position()["actions"].toArray().contains("a8+"));
        QCOMPARE(twin->position().value("actions"), QJsonArray());
        QCOMPARE(host.match().setup().seats[0].name, "Ada");
        QCOMPARE(host.match().setup().seats[1].name, "ada 2");
    }

    void anOptionThatOlderGuestsLackIsSentOnlyIfItIsUsed()
    {
        for (const QString preset : {"rebalanced", "shuffled"}) {
            const TestHost host(setupOf("evopawness", {}, 1, preset));
            const auto guests = seatAll(host);
            QCOMPARE(guests[1]->play("resign"), "");
            QByteArray heard;
            for (const QJsonObject &event : std::as_const(guests[0]->heard))
                heard += jsonText(event);
            QCOMPARE(heard.contains(R"("array")"), preset == "shuffled");
            QVERIFY(!heard.contains("manaBlack"));
            QCOMPARE(decodeMatch(jsonText(guests[0]->position()["save"]), catalog())->setup().rules,
                     host.match().setup().rules);
        }
    }

    void anActionSentTwiceIsPlayedOnce()
    {
        const TestHost host(setupOf("evopawness"));
        const auto guests = seatAll(host);
        playScript(guests, "0:a8+;1:a2+");
        VERIFY_CONTAINS(guests[0]->ask({{"op", "play"}, {"n", 0}, {"action", "c8+"}}),
                        "latest position has 1");
        VERIFY_CONTAINS(guests[1]->play("c2+"), "not your turn");
        QCOMPARE(host.match().length(), 2);
        QCOMPARE(guests[1]->play("resign"), "");
        const QJsonObject end = guests[0]->position();
        QCOMPARE(end["winner"], 0);
        QCOMPARE(actionsOf(*decodeMatch(jsonText(end["save"]), catalog())),
                 actionsOf(host.match()));
    }

    void aBadJoinIsRefusedAndClosed_data()
    {
        QTest::addColumn<QJsonObject>("change");
        QTest::addColumn<QString>("cause");
        QTest::newRow("token") << QJsonObject{{"token", newToken()}} << "token";
        QTest::newRow("a bot's empty token") << QJsonObject{{"token", ""}} << "token";
        QTest::newRow("protocol") << QJsonObject{{"protocol", 7}}
                                  << "protocol 7 and the host protocol 1";
        QTest::newRow("op") << QJsonObject{{"op", "play"}} << "'join'";
        QTest::newRow("name") << QJsonObject{{"name", 3}} << "'name'";
    }

    void aBadJoinIsRefusedAndClosed()
    {
        QFETCH(QJsonObject, change);
        QFETCH(QString, cause);
        const TestHost host(seated(setupOf("evopawness"), {"human", "novice"}));
        const auto guest = host.join(0, change);
        VERIFY_CONTAINS(guest->refusal(), cause);
        QVERIFY(!guest->loss.isEmpty() && guest->position().isEmpty());
    }

    void theSameTokenReplacesTheOlderConnection()
    {
        const TestHost host(setupOf("evopawness"));
        const auto guests = seatAll(host);
        playScript(guests, "0:a8+");
        const auto again = host.join(0);
        QVERIFY(!guests[0]->loss.isEmpty());
        QCOMPARE(again->position()["n"], 1);
        QCOMPARE(again->position().value("history")["added"].toArray().size(), 1);
    }

    void nothingSentDependsOnASecret_data() { addSecretCases(); }

    void nothingSentDependsOnASecret()
    {
        QFETCH(Setup, setup);
        QFETCH(QStringList, scripts);
        QFETCH(Seed, otherSeed);
        const auto heardFor = [&](const QString &script, Seed seed) {
            const TestHost host({setup, seed});
            const auto guests = seatAll(host);
            const auto watcher = host.join(std::nullopt);
            playScript(guests, script);
            return std::pair(guests[0]->heard, watcher->heard);
        };
        const auto [bySeat, byWatcher] = heardFor(scripts[0], 1);
        const auto [otherBySeat, otherByWatcher] = heardFor(scripts[1], otherSeed);
        QVERIFY(bySeat.size() > 4 && byWatcher.size() > 2);
        QCOMPARE(otherBySeat, bySeat);
        QCOMPARE(otherByWatcher, byWatcher);
    }

    void everyoneGivesSimultaneousOrdersAtOnce()
    {
        const TestHost host(simultaneousSetup(3));
        const auto guests = seatAll(host);
        playScript(guests, "2:3 4 30;1:2 5 7;2:end;0:1 6 2");
        QCOMPARE(guests[1]->position()["toMove"], 1);
        QCOMPARE(guests[2]->position()["yourTurn"], false);
        QCOMPARE(guests[0]->last("company").value("thinking"), QJsonArray({0, 1}));
        VERIFY_CONTAINS(guests[1]->play("2 5 24"), "23");
        playScript(guests, "1:end;0:end");
        QCOMPARE(actionsOf(host.match()),
                 QStringList({"1 6 2", "end", "2 5 7", "end", "3 4 30", "end"}));
        for (const auto &guest : guests) {
            QCOMPARE(guest->position()["yourTurn"], true);
            QCOMPARE(guest->position()["n"], 2);
        }
    }

    void aResignationInMidTurnShowsAtOnceAndKeepsTheOthersOrders()
    {
        const TestHost host(simultaneousSetup(3));
        const auto guests = seatAll(host);
        playScript(guests, "2:3 1 5;2:end;0:1 4 1;0:resign");
        QCOMPARE(guests[1]->position().value("history")["added"][0]["resigns"], true);
        QCOMPARE(guests[0]->position()["n"], 2);
        playScript(guests, "1:end");
        QCOMPARE(actionsOf(host.match()), QStringList({"resign", "end", "3 1 5", "end"}));
    }

    void aRestartKeepsOrdersCountsAndInvites()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.tfgame");
        auto host = std::make_unique<TestHost>(simultaneousSetup(), path);
        playScript(seatAll(*host), "0:end;1:end;1:2 4 9;1:end;0:1 3 2");
        const Invite invite = host->server->invite(1);
        host.reset();
        QVERIFY(!readFile(path)->contains(invite.token.toUtf8()));
        QVERIFY(isPrivate(HostFile::pathFor(path)));
        QCOMPARE(HostFile::pathFor(path.toUpper()) == HostFile::pathFor(path),
                 QFile::exists(path.toUpper()));

        const TestHost again(path);
        QCOMPARE(again.server->invite(1).text(), invite.text());
        const auto guests = seatAll(again);
        QCOMPARE(guests[1]->position()["n"], 3);
        playScript(guests, "0:end");
        QCOMPARE(actionsOf(again.match()),
                 QStringList({"end", "end", "1 3 2", "end", "2 4 9", "end"}));
    }

    void aProgramThatWasAddedToTheSaveIsNotRun()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.tfgame");
        Match match = TestHost(setupOf("evopawness"), path).match().copy();
        match.setPlayer(0, Player::program("touch oops"));
        VERIFY_REFUSED(HostFile::load(path, match), "was not run");
    }

    void chatIsPlainCappedAndKeptFromPlayersByWatchers()
    {
        const TestHost host(setupOf("evopawness"));
        const auto guests = seatAll(host);
        const auto watcher = host.join(std::nullopt);
        const auto say = [](RawGuest &guest, const QString &text) {
            return guest.ask({{"op", "say"}, {"text", text}});
        };
        QCOMPARE(say(*guests[1], "good\nluck\a"), "");
        QCOMPARE(say(*watcher, "play a8+"), "");
        QCOMPARE(guests[0]->events("said").size(), 1);
        QCOMPARE(guests[0]->last("said")["text"], "good luck");
        QCOMPARE(guests[0]->last("said")["seat"], 1);
        QCOMPARE(watcher->events("said").size(), 2);
        QCOMPARE(host.join(0, {{"heard", 0}})->events("said").size(), 1);
        VERIFY_CONTAINS(say(*watcher, QString(501, u'a')), "at most 500");
        VERIFY_CONTAINS(watcher->play("a8+"), "watcher");
        for (int remark = 0; remark < 60; ++remark)
            guests[1]->send({{"op", "say"}, {"text", "again"}});
        settle();
        VERIFY_CONTAINS(guests[1]->refusal(), "too much chat");
    }

    void aFloodOfBadLinesEndsThatGuestAlone()
    {
        const TestHost host(setupOf("evopawness"));
        const auto guests = seatAll(host);
        for (int line = 0; line < 1000; ++line)
            guests[1]->sendLine("{");
        settle();
        VERIFY_CONTAINS(guests[1]->refusal(), "too many lines");
        QCOMPARE(guests[0]->last("company").value("seats")[1]["presence"], "away");
        QCOMPARE(guests[0]->play("a8+"), "");
    }

    void watchersAreCapped()
    {
        const TestHost host(setupOf("evopawness"));
        std::vector<std::unique_ptr<RawGuest>> watchers(Guests::mostWatchers);
        for (auto &watcher : watchers)
            watcher = host.join(std::nullopt);
        VERIFY_CONTAINS(host.join(std::nullopt)->refusal(), "64 watchers");
        QCOMPARE(host.join(0)->position()["seat"], 0);
    }

    void aTakebackNeedsConsentAndLowersNoCount()
    {
        const TestHost host(setupOf("evopawness"));
        const auto guests = seatAll(host);
        const QJsonObject offer{{"op", "offer"}, {"what", "takeback"}};
        VERIFY_CONTAINS(guests[0]->ask(offer), "nothing");
        playScript(guests, "0:a8+");
        QCOMPARE(guests[0]->ask(offer), "");
        VERIFY_CONTAINS(guests[0]->ask({{"op", "answer"}, {"accept", true}}), "no offer");
        QCOMPARE(guests[1]->ask({{"op", "answer"}, {"accept", false}}), "");
        VERIFY_CONTAINS(guests[0]->ask(offer), "declined");
        playScript(guests, "1:a2+");
        QCOMPARE(guests[0]->ask(offer), "");
        QCOMPARE(guests[1]->ask({{"op", "answer"}, {"accept", true}}), "");
        QCOMPARE(host.match().length(), 0);
        QCOMPARE(guests[0]->position()["n"], 1);
        QCOMPARE(guests[0]->position()["yourTurn"], true);
        QCOMPARE(guests[1]->position().value("history")["kept"], 0);
    }

    void nobodyTakesBackAgainstABotAlone()
    {
        const TestHost host(seated(setupOf("evopawness"), {"human", "novice"}));
        const auto guest = host.join(0);
        QCOMPARE(guest->play("a8+"), "");
        VERIFY_CONTAINS(guest->ask({{"op", "offer"}, {"what", "takeback"}}), "needs people");
    }

    void aSimultaneousTakebackClearsOnlyTheTurnThatHasOrders()
    {
        const TestHost host(simultaneousSetup());
        const auto guests = seatAll(host);
        playScript(guests, "0:end;1:end;1:2 4 9");
        QCOMPARE(guests[1]->ask({{"op", "offer"}, {"what", "takeback"}}), "");
        QCOMPARE(guests[0]->ask({{"op", "answer"}, {"accept", true}}), "");
        playScript(guests, "0:end;1:end");
        QCOMPARE(actionsOf(host.match()), QStringList(4, "end"));
    }

    void aFinishedSeatKeepsItsOrdersInItsHistory()
    {
        const TestHost host(simultaneousSetup(3));
        const auto guests = seatAll(host);
        playScript(guests, "1:2 4 9;1:2 5 1;1:end;0:end");
        QCOMPARE(guests[1]->ask({{"op", "lookAt"}, {"step", 1}}), "");
        QVERIFY(jsonText(host.join(1)->position()["history"]).contains("2 5 1"));
    }

    void afterARestartTheClocksWaitForEveryone()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.tfgame");
        seatAll(TestHost(withClock(setupOf("evopawness"), "60+0"), path));
        const TestHost again(path);
        const auto rival = again.join(1);
        QCOMPARE(rival->last("company").value("running"), QJsonArray());
        const auto mover = again.join(0);
        QCOMPARE(rival->last("company").value("running"), QJsonArray{0});
    }

    void afterARestartTimeIsChargedWheneverAMoveCanBeMade()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.tfgame");
        ManualTime time;
        playScript(seatAll(TestHost(withClock(setupOf("evopawness"), "0.1+0"), path, time)),
                   "0:a8+");

        const TestHost again(path, time);
        time.advance(1h);
        const auto mover = again.join(1);
        time.advance(2s);
        QCOMPARE(mover->play("a2+"), "");
        QCOMPARE(mover->position().value("clocks"), QJsonArray({6000, 4000}));

        // The absent rival has as long again as the clock began with, and then the clock.
        time.advance(4s);
        time.advance(5999ms);
        QVERIFY(again.match().toMove());
        time.advance(1ms);
        QCOMPARE(again.match().outcome()->winner(), 1);
    }

    void aKillDoesNotRefundTheRunningTurn()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.tfgame");
        ManualTime time;
        const TestHost host(withClock(setupOf("evopawness"), "1+0"), path, time);
        const auto guests = seatAll(host);
        time.advance(20s);
        QCOMPARE(loadMatch(path, catalog())->timeLeft()[0], 40s);
    }

    void aTakebackReturnsTheRivalsTimeAndNoIncrement()
    {
        ManualTime time;
        const TestHost host(withClock(setupOf("evopawness"), "1+10"), {}, time);
        const auto guests = seatAll(host);
        time.advance(3s);
        playScript(guests, "0:a8+");
        time.advance(20s);
        playScript(guests, "1:a2+");
        QCOMPARE(guests[0]->ask({{"op", "offer"}, {"what", "takeback"}}), "");
        QCOMPARE(guests[1]->ask({{"op", "answer"}, {"accept", true}}), "");
        QCOMPARE(guests[0]->position().value("clocks"), QJsonArray({57'000, 60'000}));
    }

    void aSimultaneousTakebackTakesBackTheIncrementToo()
    {
        ManualTime time;
        const TestHost host(withClock(simultaneousSetup(), "1+10"), {}, time);
        const auto guests = seatAll(host);
        playScript(guests, "1:2 4 9;1:end");
        QCOMPARE(guests[1]->ask({{"op", "offer"}, {"what", "takeback"}}), "");
        QCOMPARE(guests[0]->ask({{"op", "answer"}, {"accept", true}}), "");
        QCOMPARE(guests[1]->position().value("clocks"), QJsonArray({60'000, 60'000}));
    }

    void theGamesFileIsPrivateGrowsByLinesAndEndsAsASave()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.tfgame");
        const TestHost host(setupOf("evopawness"), path);
        const auto guests = seatAll(host);
        const QByteArray before = *readFile(path);
        playScript(guests, "0:a8+;1:a2+");
        QVERIFY(readFile(path)->startsWith(before) && readFile(path)->size() > before.size());
        QVERIFY(isPrivate(path));
        playScript(guests, "0:resign");
        QCOMPARE(*readFile(path), encodeMatch(host.match()));
    }

    void aGuestSkipsToTheNextEvent()
    {
        const QJsonObject rules{{"fog", true}, {"stars", 2}, {"width", 64}, {"layout", "fair"}};
        const TestHost host(seated(setupOf("betelgeuse", rules), {"human", "novice"}));
        const auto guest = host.join(0);
        guest->send({{"op", "play"}, {"n", 0}, {"action", "end"}, {"untilEvent", true}});
        QVERIFY(runUntil(
            [&] { return host.match().turn() == 6 && guest->position()["yourTurn"].toBool(); }));
        settle();
        QCOMPARE(guest->position()["n"], 5); // The stars have produced.
    }

    void theHostsScreenIsNoWatcher()
    {
        const TestHost host(setupOf("evopawness"));
        QCOMPARE(host.join(std::nullopt)->ask({{"op", "say"}, {"text", "play a8+"}}), "");
        VERIFY_OK(host.party().say({}, "Host", false, "welcome"));
        const auto player = host.join(0, {{"heard", 0}});
        QCOMPARE(player->events("said").size(), 1);
        QCOMPARE(player->last("said")["text"], "welcome");
    }

    void aRematchIsNotLeftWaitingForSomeoneWhoHasGone()
    {
        const TestHost host(setupOf("evopawness"));
        const auto guests = seatAll(host);
        playScript(guests, "0:resign");
        QCOMPARE(guests[0]->ask({{"op", "offer"}, {"what", "rematch"}}), "");
        QVERIFY(guests[0]->last("company").contains("offer"));
        guests[1]->hangUp();
        settle();
        QVERIFY(!guests[0]->last("company").contains("offer"));
    }

    void aRefusalOfALateActionIsNotBlamedOnTheNext()
    {
        ChannelPtr host;
        GuestLink link(
            [&] {
                auto [near, far] = makePipe();
                host = std::move(far);
                return std::move(near);
            },
            "token", {});
        const QSignalSpy refusals(&link, &GuestLink::refused);
        QVERIFY(runUntil([&] { return host != nullptr; }));
        for (const int count : {0, 1}) {
            host->sendJson({{"event", "position"}, {"n", count}, {"yourTurn", true}});
            settle();
            link.play("end");
        }
        for (const int count : {0, 1}) {
            host->sendJson({{"event", "refused"}, {"op", "play"}, {"n", count}, {"error", "no"}});
            settle();
            QCOMPARE(refusals.size(), count);
        }
    }

    void aRematchSwapsSeatsUnderTheSameInvites()
    {
        const TestHost host(setupOf("evopawness"));
        const auto guests = seatAll(host);
        const QString firstToken = host.token(0);
        playScript(guests, "0:resign");
        for (const auto &guest : guests)
            QCOMPARE(guest->ask({{"op", "offer"}, {"what", "rematch"}}), "");
        QCOMPARE(guests[0]->position()["seat"], 1);
        QCOMPARE(host.token(1), firstToken);
        QCOMPARE(guests[1]->play("a8+"), "");
    }

    void anAbsentSeatCanGoToABot()
    {
        const TestHost host(simultaneousSetup());
        const auto guests = seatAll(host);
        const QString token = host.token(1);
        playScript(guests, "1:2 4 9;0:end");
        VERIFY_REFUSED(host.party().replaceGuest(1, Level::Novice), "away");
        guests[1]->hangUp();
        settle();
        VERIFY_OK(host.party().replaceGuest(1, Level::Novice));
        QVERIFY(runUntil([&] { return guests[0]->position()["yourTurn"].toBool(); }));
        QCOMPARE(actionsOf(host.match()).value(1), "2 4 9");
        VERIFY_CONTAINS(host.join(0, {{"token", token}})->refusal(), "gone to a bot");
    }

    void aClockRunsOutEvenWhileItsGuestIsAway()
    {
        const TestHost host(withClock(setupOf("evopawness"), "0.001+0"));
        host.join(0)->hangUp();
        const auto rival = host.join(1);
        QVERIFY(runUntil([&] { return rival->position()["over"].toBool(); }));
        QCOMPARE(rival->position()["winner"], 1);
        QCOMPARE(rival->position().value("clocks"), QJsonArray({0, 60}));
        VERIFY_CONTAINS(host.match().outcome()->reason, "on time");
    }

    void aTurnClockJustEndsASimultaneousTurn()
    {
        const TestHost host(withClock(simultaneousSetup(), "0.01s"));
        const auto guests = seatAll(host);
        QVERIFY(runUntil([&] { return !host.match().toMove(); }));
        QCOMPARE(actionsOf(host.match()), QStringList(24, "end"));
    }

    void aProgramsCommandIsNotSentAndItsFailureResigns()
    {
#if __has_feature(thread_sanitizer)
        QSKIP("TSan aborts in the clone() that QProcess starts a program with.");
#endif
        const TestHost host(seated(setupOf("evopawness"), {"cmd:false --password", "human"}));
        const auto guest = host.join(1);
        QVERIFY(runUntil([&] { return guest->position()["over"].toBool(); }));
        QCOMPARE(guest->position()["winner"], 1);
        QVERIFY(!jsonText(listJson(guest->heard, std::identity())).contains("password"));
    }
};

QTEST_GUILESS_MAIN(GuestsTest)

} // namespace guests_test

#include "guests_test.moc"
