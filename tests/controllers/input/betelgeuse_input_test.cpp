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
        QCOMPARE(ui.input.outlookOf(*ui.input.order()).text(),
                 "Lands at the end of turn 2 against a garrison of 10 (Bellatrix). Chance to "
                 "capture: 18.6%.");
        ui.input.setOrderShips(99);
        QCOMPARE(ui.input.order()->ships, 10);

        ui.input.present(frameOf(Match(neighbours({{"productionCycle", 2}}))));
        QVERIFY(!ui.input.order());
        QCOMPARE(ui.input.outlookOf({0, 1, 10}).garrison.text(), "15");
    }

    void fogHidesTheOddsOrMarksThemAsAnEstimate()
    {
        const Setup setup = neighbours({{"fog", true}, {"defence", 0.95}});
        Driver ui(frameOf(matchAfter(setup, "end;2 1 3;end")));
        QVERIFY(!ui.input.outlookOf({0, 1, 10}).chance);
        ui.input.present(frameOf(matchAfter(setup, "1 2 1;end;end;end;end")));
        QVERIFY(ui.input.outlookOf({0, 1, 9}).chanceText().startsWith(u'~'));
    }

    void ordersByKeyboard()
    {
        Driver ui(frameOf(Match(neighbours())));
        ui.input.confirm();
        QCOMPARE(ui.input.shownCursor(), 0);
        ui.input.confirm();
        ui.input.step(ui.models.stars.at(1).place - ui.models.stars.at(0).place);
        QVERIFY(ui.input.foreseenOrder() == (Launch{0, 1, 10}) && !ui.input.order());
        ui.input.confirm();
        ui.input.step({0, 1});
        ui.input.step({1, 0});
        ui.input.confirm();
        ui.input.sendAlways();
        QCOMPARE(ui.proposed, QStringList({"1 2 2", "rally 1 2"}));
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
