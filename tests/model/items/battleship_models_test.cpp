#include "model/games/battleship/rules/shuffle.h"
#include "model/items/battleship/models.h"
#include "tests/support/matches.h"
#include "tests/support/model_watcher.h"

#include <QSignalSpy>

namespace battleship_models_test {

using namespace tf;
using namespace tf::battleship;
using namespace tf::test;

namespace {

QStringList textsOf(const FleetModel &fleet)
{
    QStringList texts;
    for (const ShipRow &ship : fleet.rows())
        texts << ship.text();
    return texts;
}

Match afterShots(const QJsonObject &rules, const QString &fleet, const QString &shots)
{
    return matchAfter(setupOf("battleship", rules),
                      "place a1h,a3h,e5h;place " + fleet + u';' + shots);
}

} // namespace

class BattleshipModelsTest : public QObject
{
    Q_OBJECT

private slots:
    void signalEveryChange()
    {
        Models models;
        const std::array watchers{ModelWatcher(models.seas[0]),   ModelWatcher(models.seas[1]),
                                  ModelWatcher(models.shots[0]),  ModelWatcher(models.shots[1]),
                                  ModelWatcher(models.fleets[0]), ModelWatcher(models.fleets[1]),
                                  ModelWatcher(models.players)};
        Random random(1);
        for (const char *preset : {"russian", "original"}) {
            for (Match match(setupOf("battleship", {}, 0, preset)); match.toMove();
                 playRandomly(match, random, 1)) {
                models.present(frameOf(match));
                models.showUnplaced(shuffledFleet(models.view().rules, random));
                QVERIFY(std::ranges::all_of(watchers, &ModelWatcher::isInStep));
            }
        }
    }

    void anUnannouncedSinkingShowsNowhere()
    {
        Models sank;
        Models didNot;
        sank.present(frameOf(afterShots({}, "c5h,e1v,a1h", "a1;b2")));
        didNot.present(frameOf(afterShots({}, "a1v,d1h,e5h", "a1;b2")));
        QVERIFY(sank.seas[1].cells() == didNot.seas[1].cells());
        QVERIFY(sank.shots[1].rows() == didNot.shots[1].rows());
        QVERIFY(sank.fleets[1].rows() == didNot.fleets[1].rows());
        QVERIFY(sank.players.rows() == didNot.players.rows());
        QCOMPARE(sank.players.at(1).fleetState, "Damage taken: 1 of 6 cells");
    }

    void listWhatEachSideKnowsOfAFleet()
    {
        Models models;
        const Match match = afterShots({{"announceSunk", true}}, "a1v,d1h,e5h", "d1;a1;e1;b2");
        models.present(frameOf(match));
        QCOMPARE(textsOf(models.fleets[1]),
                 QStringList({"Ship of length 3: afloat", "Ship of length 2, across from d1: sunk",
                              "Ship of length 1: afloat"}));
        QCOMPARE(textsOf(models.fleets[0]).first(),
                 "Ship of length 3, across from a1: afloat, hit in 1 of 3 cells");
        QCOMPARE(models.players.at(1).text(), "Fired 2 · hit with 1 · accuracy 50%");
        QVERIFY(models.shots[1].at(1) == (ShotRow{{4, 0}, Answer::Sunk, true}));
        QVERIFY(models.shots[0].at(1) == (ShotRow{{1, 1}, Answer::Miss, true}));
        QVERIFY(models.seas[1].at({3, 1}).isRuledOut);
        QVERIFY(!models.seas[1].at({2, 1}).isRuledOut);

        models.present(frameOf(match, Viewer::bystander()));
        QVERIFY(std::ranges::none_of(models.fleets[0].rows(),
                                     [](const ShipRow &ship) { return ship.place.has_value(); }));
    }

    void aShotAddsOneRowAndASinkingChangesTheEarlierHits()
    {
        Models models;
        const QJsonObject rules{{"announceSunk", true}};
        models.present(frameOf(afterShots(rules, "a1v,d1h,e5h", "d1;a1")));
        const QPersistentModelIndex first = models.shots[1].index(0, 0);
        QCOMPARE(valueAt<ShotRow>(first).answer, Answer::Hit);
        const QSignalSpy insertions(&models.shots[1], &ShotModel::rowsInserted);

        models.present(frameOf(afterShots(rules, "a1v,d1h,e5h", "d1;a1;e1;b2")));
        QCOMPARE(insertions.size(), 1);
        QVERIFY(valueAt<ShotRow>(first) == (ShotRow{{3, 0}, Answer::Sunk, false}));
    }
};

QTEST_GUILESS_MAIN(BattleshipModelsTest)

} // namespace battleship_models_test

#include "battleship_models_test.moc"
