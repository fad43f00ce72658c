#include "controllers/input/betelgeuse/input.h"
#include "tests/support/input_driver.h"
#include "tests/support/matches.h"
#include "tests/support/model_watcher.h"
#include "tests/support/neighbours.h"

namespace betelgeuse_input_test {

using namespace tf;
using namespace tf::betelgeuse;
using namespace tf::test;

namespace {

using Driver = InputDriver<Models, Input>;

/// The first seat has stars 1, 3 and 4, with 60, 30 and 10 ships. Nothing is produced for a while.
Match smallEmpire(const QString &more = {})
{
    const Setup setup = neighbours({{"stars", 4}, {"startShips", 100}, {"productionCycle", 20}});
    return matchAfter(setup, "1 3 30;1 4 10;end;end;end;end" + more);
}

} // namespace

class BetelgeuseInputTest : public QObject
{
    Q_OBJECT

private slots:
    void anOrderShowsItsArrivalGarrisonAndOdds()
    {
        Driver ui(frameOf(Match(neighbours())));
        ui.input.pickStar(0);
        ui.input.pickStar(1);
        QCOMPARE(ui.input.order()->outlook()->text(),
                 "Lands at the end of turn 2 against a garrison of 10 (Bellatrix). Chance to "
                 "capture: 18.6%.");
        ui.input.setOrderShips(99);
        QCOMPARE(ui.input.order()->ships(), 10);

        ui.input.present(frameOf(Match(neighbours({{"productionCycle", 2}}))));
        QVERIFY(!ui.input.order());
        QCOMPARE(Outlook::of({{0, 1, 10}}, ui.models).garrison.text(), "15");
    }

    void fogHidesTheOddsOrMarksThemAsAnEstimate()
    {
        const Setup setup = neighbours({{"fog", true}, {"defence", 0.95}});
        Driver ui(frameOf(matchAfter(setup, "end;2 1 3;end")));
        QVERIFY(!Outlook::of({{0, 1, 10}}, ui.models).chance);
        ui.input.present(frameOf(matchAfter(setup, "1 2 1;end;end;end;end")));
        QVERIFY(Outlook::of({{0, 1, 9}}, ui.models).chanceText().startsWith(u'~'));
    }

    void ordersByKeyboard()
    {
        Driver ui(frameOf(Match(neighbours())));
        ui.input.confirm();
        QCOMPARE(ui.input.shownCursor(), 0);
        ui.input.confirm();
        ui.input.step(ui.models.stars.at(1).place - ui.models.stars.at(0).place);
        QVERIFY(ui.input.foreseenOrder()->launches() == Orders({{0, 1, 10}}) && !ui.input.order());
        ui.input.confirm();
        ui.input.step({0, 1});
        ui.input.step({1, 0});
        ui.input.confirm();
        ui.input.sendAlways();
        QCOMPARE(ui.proposed, QStringList({"1 2 2", "rally 1 2"}));
    }

    void anAttackBeginsWithEnoughShipsAndAReinforcementWithAll()
    {
        Driver ui(
            frameOf(matchAfter(neighbours({{"stars", 3}, {"startShips", 50}}), "end;2 3 40;end")));
        ui.input.pickStar(0);
        ui.input.pickStar(1);
        const int ships = ui.input.order()->ships();
        QCOMPARE(ui.input.order()->enough(), ships);
        QVERIFY(captureChance(ships, 10, 0.6) >= 0.9 && captureChance(ships - 1, 10, 0.6) < 0.9);

        ui.input.present(frameOf(smallEmpire()));
        ui.input.pickStar(0);
        ui.input.pickStar(2);
        QCOMPARE(ui.input.order()->ships(), 60);
        ui.input.pickStar(1);
        QVERIFY(!ui.input.order()->enough() && ui.input.order()->ships() == 60);
    }

    void digitsSetTheShips()
    {
        Driver ui(frameOf(smallEmpire()));
        ui.input.pickStar(0);
        ui.input.pickStar(1);
        for (const auto &[digit, ships] : {std::pair(0, 1), {4, 4}, {2, 42}, {7, 60}}) {
            ui.input.typeDigit(digit);
            QCOMPARE(ui.input.order()->ships(), ships);
        }
        ui.input.eraseDigit();
        ui.input.eraseDigit();
        ui.input.typeDigit(9);
        ui.input.confirm();
        QCOMPARE(ui.proposed, {"1 2 9"});
    }

    void severalStarsSendEqualShares()
    {
        Driver ui(frameOf(smallEmpire()));
        ui.input.selectAllSources();
        ui.input.toggleSource(1);
        QCOMPARE(ui.input.sources(), QList({0, 2, 3}));
        ui.input.dragFrom(2);
        ui.input.dropOn(1);
        ui.input.setOrderShips(50);
        ui.input.send();
        QCOMPARE(ui.proposed, QStringList({"1 2 30", "3 2 15", "4 2 5"}));

        ui.proposed.clear();
        ui.input.pickStar(3);
        ui.input.setOrderReserve(5);
        ui.input.sendAlways();
        QCOMPARE(ui.proposed, QStringList({"rally 1 4 keep 5", "rally 3 4 keep 5"}));
    }

    void standingOrdersAreListedAndEndTogether()
    {
        Driver ui(frameOf(smallEmpire(";rally 1 4 keep 5;rally 3 4")));
        QCOMPARE(ui.models.rallies.rowCount(), 2);
        QCOMPARE(ui.models.rallies.at(0).text(), "Star 1 always sends all but 5 to star 4.");
        ui.input.selectAllSources();
        ui.input.withdraw();
        QCOMPARE(ui.proposed, QStringList({"rally 1 off", "rally 3 off"}));
    }

    void aLikelyLossIsWarnedOf()
    {
        const Setup setup = neighbours({{"width", 9}, {"height", 9}, {"startShips", 40}});
        Driver ui(frameOf(matchAfter(setup, "end;2 1 20;end")));
        QVERIFY(!ui.models.stars.at(0).threat && !ui.models.fleets.at(0).isThreat);
        ui.input.pickStar(0);
        ui.input.pickStar(1);
        VERIFY_CONTAINS(ui.input.summary(), "Star 1 would then be likely to fall.");

        ui.input.present(frameOf(matchAfter(setup, "1 2 40;end;2 1 20;end")));
        const int arrival = ui.models.fleets.at(1).fleet.arrival;
        QCOMPARE(ui.models.stars.at(0).threat->turn, arrival);
        QVERIFY(ui.models.fleets.at(1).isThreat && !ui.models.stars.at(1).threat);
        VERIFY_CONTAINS(ui.input.prompt(),
                        QString("likely to lose star 1 on turn %1").arg(arrival));
    }

    void anEnemysStarIsSelectedButGivesNoOrder()
    {
        Driver ui(frameOf(Match(neighbours())));
        ui.input.pickStar(1);
        ui.input.pickStar(0);
        ui.input.send();
        QCOMPARE(ui.input.selectedStar(), 0);
        QVERIFY(!ui.input.order() && ui.proposed.isEmpty());
    }

    void selectingAFleetDropsTheOrderAndTheStar()
    {
        Driver ui(frameOf(matchAfter(neighbours(), "1 2 1;1 2 2")));
        ui.models.sortedFleets.sort(FleetModel::Ships, Qt::DescendingOrder);
        ui.input.pickStar(0);
        ui.input.dropOn(1);
        QVERIFY(ui.input.order() && !ui.input.canWithdraw());
        ui.input.fleetSelection.selectRow(0);
        QVERIFY(!ui.input.order() && !ui.input.starSelection.hasSelection());
        ui.input.withdraw();
        QCOMPARE(ui.proposed, {"cancel 2"});
        ui.input.starSelection.selectRow(1);
        QVERIFY(!ui.input.selectedFleet());
    }

    void aFleetStaysSelectedWhileOthersPlayUntilItIsGone()
    {
        Match match = matchAfter(neighbours(), "1 2 1;1 2 2;1 2 3");
        Driver ui(frameOf(match, Viewer::spectator()));
        const ModelWatcher watcher(ui.models.sortedFleets);
        ui.input.selectFleet(1);
        ui.models.sortedFleets.sort(FleetModel::Ships, Qt::DescendingOrder);
        for (const auto selected : {std::optional(0), std::optional<int>()}) {
            VERIFY_OK(match.play("cancel 1"));
            ui.input.present(frameOf(match, Viewer::spectator()));
            QCOMPARE(ui.input.selectedFleet(), selected);
        }
        QVERIFY(watcher.isInStep());
    }
};

QTEST_GUILESS_MAIN(BetelgeuseInputTest)

} // namespace betelgeuse_input_test

#include "betelgeuse_input_test.moc"
