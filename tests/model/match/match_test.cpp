#include "tests/support/matches.h"

namespace match_test {

using namespace tf;
using namespace tf::test;

class MatchTest : public QObject
{
    Q_OBJECT

private slots:
    void playingAfterAnUndoDropsTheUndoneActions()
    {
        Match match = matchAfter(setupOf("evopawness"), "a8+ a2+ a8-a7");
        match.seek(1);
        QCOMPARE(match.length(), 3);
        VERIFY_REFUSED(match.play("a8-a7"), "White's turn");
        QCOMPARE(match.length(), 3);
        VERIFY_OK(match.play("c2+"));
        QCOMPARE(match.length(), 2);
    }

    void revisionTellsHistoriesOfOneLengthApart()
    {
        Match match = matchAfter(setupOf("evopawness"), "a8+");
        const Revision saved = match.revision();
        match.seek(0);
        QVERIFY(match.revision() != saved);
        match.seek(1);
        QVERIFY(match.revision() == saved);
        match.seek(0);
        VERIFY_OK(match.play("c8+"));
        QVERIFY(match.revision() != saved);
    }

    void onlyAReplayMayResignForAnotherSeat()
    {
        Match match(setupOf("cellar"));
        VERIFY_REFUSED(match.play("resign 2"), "dig or end");
        VERIFY_OK(match.replay("resign 2"));
        QCOMPARE(match.lastEntry()->played.action, "resign 2");
        VERIFY_REFUSED(match.replay("resign 2"), "seat 2 is not in the game");
        VERIFY_REFUSED(match.replay("resign 3"), "seat 3 is not in the game");
        VERIFY_OK(match.play(" RESIGN "));
        QCOMPARE(match.outcome()->winner(), 1);
        VERIFY_REFUSED(match.play("end"), "the game is over");
    }

    void secretsAreKeptUntilTheEnd()
    {
        Match match = matchAfter(setupOf("cellar", {{"luck", 1}}), "dig dig end");
        QCOMPARE(viewJson(match, Viewer::atSeat(1)).value("coins")[0], QJsonValue());
        VERIFY_OK(match.resign(1));
        VERIFY_OK(match.resign(2));
        QCOMPARE(viewJson(match, Viewer::atSeat(1)).value("coins")[0], 2);
    }

    void seeksAnywhereInAGameLongEnoughToThinItsCheckpoints()
    {
        Match match(setupOf("cellar", {{"rounds", 20'000}}));
        Random random(5);
        QList<QJsonObject> views{viewJson(match)};
        for (int round = 0; round < 2; ++round) {
            while (match.cursor() < 20'000) {
                playRandomly(match, random, 1);
                views << viewJson(match);
            }
            for (int probe = 0; probe < 100; ++probe) {
                match.seek(random.below(match.length() + 1));
                QCOMPARE(viewJson(match), views[match.cursor()]);
            }
            match.seek(777);
            views.resize(778);
        }
    }
};

QTEST_GUILESS_MAIN(MatchTest)

} // namespace match_test

#include "match_test.moc"
