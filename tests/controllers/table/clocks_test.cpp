// Clocks in a local game. No test here depends on how fast the machine is.

#include "model/storage/save_file.h"
#include "tests/support/network.h"
#include "tests/support/own_table.h"
#include "tests/support/running_copy.h"

#include <QSignalSpy>
#include <QTest>

namespace clocks_test {

using namespace tf;
using namespace tf::test;
using namespace std::chrono_literals;

class ClocksTest : public QObject
{
    Q_OBJECT

private slots:
    void clocksAreReadAsPeopleWriteThem()
    {
        const auto idOf = [](const QString &text) { return TimeControl::parse(text)->id(); };
        QCOMPARE(TimeControl::parse("0.5+2")->time, 30s);
        QCOMPARE(TimeControl::parse("0.5+2")->increment, 2s);
        QCOMPARE(idOf(" 5 + 3 "), "5+3");
        QCOMPARE(idOf("2,5+0"), "2.5+0");
        QCOMPARE(idOf("10 min"), "10+0");
        QCOMPARE(idOf("30S"), "30s");
        for (const char *each : {"120s", "10m", "1.5h", "3d"})
            QCOMPARE(idOf(each), each);
        QCOMPARE(*TimeControl::parse("3 days"), (TimeControl{72h, 0s, true}));
        QCOMPARE(*TimeControl::parse("10m"), *TimeControl::parse("600s"));
        QCOMPARE(TimeControl::parse("3d")->label(), "3 days each turn");
        QCOMPARE(clockText(71h + 59min), "2d 23h");
        QCOMPARE(*TimeControl::parse(idOf("0.0123+0.001")), *TimeControl::parse("0.0123+0.001"));
        for (const char *bad : {"", "5", "5+", "-1+0", "5:00", "nan+0", "1e3s"})
            VERIFY_REFUSED(TimeControl::parse(bad), "is no clock");
        for (const char *bad : {"0+3", "0s", "99999999999999999999+0"})
            VERIFY_REFUSED(TimeControl::parse(bad), "a clock holds");
        QCOMPARE(clockText(3'725'000ms), "1:02:05");
        QCOMPARE(clockText(65'900ms), "1:05");
        QCOMPARE(clockText(9'350ms), "0:09.3");
    }

    void onlyTheMoversClockRunsAndATurnAddsTheIncrement()
    {
        OwnTable game(1);
        const DirectClient client(game.screen);
        game.start(Match(withClock(setupOf("betelgeuse", {{"startShips", 9}}), "60+600")));
        QVERIFY(runUntil([&] { return client.timeLeft(0) < 60min; }));
        VERIFY_OK(game.host().play("1 3 1"));
        QVERIFY(client.timeLeft(0) < 60min);
        QCOMPARE(client.timeLeft(1), 60min);
        VERIFY_OK(game.host().play("end"));
        QVERIFY(client.timeLeft(0) > 65min && client.timeLeft(0) < 70min);
        QVERIFY(!client.isClockRunning(0) && client.isClockRunning(1));
    }

    void theyStopWhileTheGameWaits()
    {
        OwnTable game(1);
        DirectClient client(game.screen);
        game.start(Match(withClock(setupOf("battleship", {{"ships", QJsonArray{2}}}), "60+0")));
        QVERIFY(client.frame().awaitsHandOver && !client.isClockRunning(0));
        client.submit(request::HandOver{});
        QVERIFY(client.isClockRunning(0));
        client.submit(request::Pause{});
        QVERIFY(!client.isClockRunning(0));
        client.submit(request::Play{"place a1h"});
        client.submit(request::HandOver{});
        QVERIFY(client.isClockRunning(1));
        client.submit(request::LookAt{0});
        QVERIFY(!client.isClockRunning(1));
    }

    void aSeatWhoseTimeRunsOutLosesAndTheSaveSaysSo()
    {
        OwnTable game(1);
        DirectClient client(game.screen);
        game.start(Match(withClock(setupOf("evopawness"), "0.02s")));
        VERIFY_REFUSED(game.host().play("timeout"), "not an action");
        QVERIFY(runUntil([&] { return client.progress().isOver(); }));
        const auto loaded = decodeMatch(encodeMatch(*game.host().match()), catalog());
        QCOMPARE(loaded->outcome()->reason, "Black lost on time.");
        QCOMPARE(loaded->outcome()->winner(), 1);
        VERIFY_CONTAINS(client.history().index(0).data().toString(), "runs out of time");
        client.submit(request::Undo{});
        QVERIFY(client.frame().awaitsHuman && game.host().match()->timeLeft()[0] > 0ms);
    }

    void aTurnClockJustEndsALongTurn()
    {
        OwnTable game(1);
        game.start(Match(withClock(setupOf("betelgeuse"), "0.01s")));
        QVERIFY(runUntil([&] { return game.host().match()->length() >= 3; }));
        QCOMPARE(game.host().match()->entries()[2].played.action, "end");
    }

    void aBotBudgetsByItsClock()
    {
        OwnTable game(1);
        game.start(Match(withClock(setupOf("evopawness"), "1+0")));
        Host::Terms generous;
        generous.limits.time = 1h;
        QVERIFY(game.clocks().afford(generous)->limits.time <= 2s);
    }

    void pausingNeitherRestartsABotsThoughtNorCostsItTime()
    {
        ManualTime time;
        OwnTable game(1, time);
        DirectClient client(game.screen);
        game.start(Match(withClock(
            seated(setupOf("cellar", {{"players", 2}, {"bot", "endless"}}), {"master", "human"}),
            "5s")));
        QSignalSpy answers(&game.host(), &Host::answered);
        game.host().hurry(); // A search that was begun afresh would never end.
        client.submit(request::Pause{});
        QVERIFY(runUntil([&] { return !answers.isEmpty(); }));
        time.advance(1h);
        QCOMPARE(game.match()->length(), 0);
        client.submit(request::Resume{});
        QCOMPARE(game.match()->length(), 1);
        QCOMPARE(game.match()->timeLeft()[0], 5s);
    }

    void aBotDoesNotPayForThoughtThatAPersonCutsShort()
    {
        ManualTime time;
        OwnTable game(1, time);
        DirectClient client(game.screen);
        game.autoplay().setPace({1h, 1ms});
        game.start(Match(withClock(seated(setupOf("evopawness"), {"human", "novice"}), "1+0")));
        client.submit(request::Play{"a8+"});
        time.advance(20s);
        game.clocks().follow();
        QCOMPARE(game.clocks().reading()->timeLeft[1], 40s);
        QCOMPARE(game.match()->timeLeft()[1], 60s); // What closing the game now would keep.

        VERIFY_OK(game.host().play("a2+"));
        QCOMPARE(game.match()->timeLeft()[1], 40s);
        client.submit(request::Undo{});
        QCOMPARE(game.match()->timeLeft()[1], 60s);
    }

    void aRatedClockCannotBeStoppedForFreeThought()
    {
        ManualTime time;
        OwnTable game(1, time);
        DirectClient client(game.screen);
        game.start(matchAfter(withClock(seated(setupOf("evopawness"), {"human", "novice"}), "1+0"),
                              "a8+ a2+"));
        QVERIFY(client.progress().isRated && client.isClockRunning(0));
        client.submit(request::LookAt{0});
        time.advance(10s);
        QVERIFY(client.frame().isLookingBack && client.progress().isRated);
        QCOMPARE(game.clocks().reading()->timeLeft[0], 50s);

        client.submit(request::Pause{});
        QVERIFY(!client.progress().isRated && !client.isClockRunning(0));
    }

    void aFileCannotGiveARatedGameItsTimeBack()
    {
        RunningCopy copy;
        copy.document.start(matchAfter(
            withClock(seated(setupOf("evopawness"), {"human", "novice"}), "1+0"), "a8+ a2+"));
        QVERIFY(!copy.game.isRated() && copy.game.autoplay().isPaused());
        copy.document.autosave().release(false);
        copy.game.host().close();
    }

    void undoTakesTheIncrementBackAndRedoGivesItAgain()
    {
        ManualTime time;
        OwnTable game(1, time);
        DirectClient client(game.screen);
        game.start(Match(withClock(setupOf("evopawness"), "1+10")));
        for (int round = 0; round < 5; ++round) {
            time.advance(1s);
            client.submit(request::Play{"a8+"});
            client.submit(request::Undo{});
        }
        QCOMPARE(game.match()->timeLeft()[0], 55s);
        client.submit(request::Redo{});
        QCOMPARE(game.match()->timeLeft()[0], 65s);

        client.submit(request::Resign{});
        game.seek(0);
        QCOMPARE(game.match()->timeLeft()[0], 55s);
    }

    void undoingAnOrderDoesNotRenewTheTurnsTime()
    {
        ManualTime time;
        OwnTable game(1, time);
        DirectClient client(game.screen);
        game.start(Match(withClock(setupOf("betelgeuse", {{"startShips", 9}}), "30s")));
        time.advance(20s);
        VERIFY_OK(game.host().play("1 3 1"));
        client.submit(request::Undo{});
        QCOMPARE(game.match()->timeLeft()[0], 10s);
    }

    void aGameKeepsItsClocksAndComesBackPaused()
    {
        auto first = std::make_unique<RunningCopy>();
        first->document.start(Match(withClock(setupOf("evopawness"), "60+600")));
        first->play("a8+ a2+");
        first->game.autoplay().setPaused(true);
        const auto times = first->host.match()->timeLeft();
        QVERIFY(times[1] > 60min);
        QCOMPARE(decodeMatch(encodeMatch(*first->host.match()), catalog())->timeLeft(), times);
        first.reset();

        RunningCopy second;
        const DirectClient client(second.game.screen);
        VERIFY_OK(second.document.resume(journals().first(), catalog()));
        QVERIFY(client.bots().arePaused);
        QCOMPARE(client.setup().clock->id(), "60+600");
        QCOMPARE(client.timeLeft(1), times[1]);
        QVERIFY(client.timeLeft(0) > 60min && client.timeLeft(0) <= times[0]);
    }

    void badClocksInASaveAreRefused()
    {
        const auto open = [](const QByteArray &fields) {
            return decodeMatch(R"({"format":"threefronts","version":1,"game":"evopawness",)"
                                   + fields + '}',
                               catalog());
        };
        VERIFY_REFUSED(open(R"("clock":"soon")"), "is no clock");
        VERIFY_REFUSED(open(R"("clock":"1+0","clocks":[5])"), "one time for each seat");
        VERIFY_REFUSED(open(R"("clock":"1+0","clocks":[5,-1])"), "'clocks'");
        VERIFY_REFUSED(open(R"("clocks":[5,5])"), "needs a 'clock'");
    }
};

QTEST_GUILESS_MAIN(ClocksTest)

} // namespace clocks_test

#include "clocks_test.moc"
