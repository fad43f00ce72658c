#include "controllers/input/battleship/input.h"
#include "model/games/battleship/rules/notation.h"
#include "tests/support/input_driver.h"
#include "tests/support/matches.h"
#include "tests/support/model_watcher.h"

#include <QSet>

namespace battleship_input_test {

using namespace tf;
using namespace tf::battleship;
using namespace tf::test;

namespace {

using Driver = InputDriver<Models, Input>;

constexpr Qt::MouseButton left = Qt::LeftButton;

Frame frameAfter(const QString &actions)
{
    return frameOf(matchAfter(setupOf("battleship"), actions));
}

QString layoutOf(const FleetModel &fleet)
{
    Layout layout;
    for (const ShipRow &ship : fleet.rows())
        layout.push_back(ship.place.value());
    return placingText(layout);
}

} // namespace

class BattleshipInputTest : public QObject
{
    Q_OBJECT

private slots:
    void aDraftStaysInTheSea()
    {
        Draft draft({5, 2, {4, 2}, Touching::Allowed}, 1);
        draft.moveTo(0, {9, 9});
        draft.rotate(0);
        QVERIFY(draft.layout()[0] == (Ship{{1, 1}, 4, false}));
        draft.moveTo(1, {2, 1});
        VERIFY_REFUSED(draft.status(), "overlap");
    }

    void aShipDraggedOntoAnotherMarksBoth()
    {
        Driver ui(frameAfter(""), Seed(1));
        const ModelWatcher watcher(ui.models.fleets[0]);
        const FleetModel &fleet = ui.models.fleets[0];
        ui.input.press({0, fleet.at(2).place->at}, left, left);
        QCOMPARE(ui.input.selections[0].row(), 2);
        ui.input.dragTo(fleet.at(0).place->at);
        ui.input.release();
        ui.input.dragTo({9, 9});
        QCOMPARE(fleet.at(2).place->at, fleet.at(0).place->at);
        QVERIFY(fleet.at(0).isMisplaced && fleet.at(2).isMisplaced && watcher.isInStep());
        VERIFY_REFUSED(ui.input.readiness(), "overlap");
        VERIFY_CONTAINS(ui.input.prompt(), "overlap");
    }

    void keysActOnTheSelectedShipOrOnNone()
    {
        Driver ui(frameAfter(""), Seed(1));
        const QList<ShipRow> before = ui.models.fleets[0].rows();
        ui.input.selections[0].clearSelection();
        ui.input.rotateOrShoot();
        QVERIFY(ui.models.fleets[0].rows() == before);

        QVERIFY(ui.input.selectNext(true) && ui.input.selectNext(true));
        ui.input.rotateOrShoot();
        QVERIFY(ui.models.fleets[0].at(1).place->isVertical != before[1].place->isVertical);
        QVERIFY(ui.input.selectNext(true) && !ui.input.selectNext(true));
        QCOMPARE(ui.input.selections[0].row(), 0);
    }

    void eachHumanAndEachGameGetsItsOwnLayout()
    {
        Driver ui(frameAfter(""), Seed(1));
        QSet<QString> layouts{layoutOf(ui.models.fleets[0])};
        ui.input.present(frameAfter("place a1h,a3h,e5h;"));
        layouts << layoutOf(ui.models.fleets[1]);
        QVERIFY(!ui.input.selections[0].hasSelection());
        ui.input.present(frameAfter(""));
        layouts << layoutOf(ui.models.fleets[0]);
        ui.input.shuffle();
        layouts << layoutOf(ui.models.fleets[0]);
        layouts << layoutOf(Driver(frameAfter(""), Seed(2)).models.fleets[0]);
        QCOMPARE(layouts.size(), 5);
    }

    void undoingReadyRestoresTheDraft()
    {
        Frame start = frameAfter("");
        Driver ui(start, Seed(1));
        ui.input.shuffle();
        ui.input.confirm();
        ui.input.present(frameAfter(ui.proposed.value(0) + u';'));
        start.cause = Frame::Cause::Seek;
        ui.input.present(start);
        QCOMPARE(ui.proposed, {layoutOf(ui.models.fleets[0])});
    }

    void shootsOnlyAtTheEnemyAndOnceForADoubleClick()
    {
        Driver ui(frameAfter("place a1h,a3h,e5h;place a1h,a3h,e5h;b2;b2"), Seed(1));
        ui.input.press({0, {0, 0}}, left, left);
        QCOMPARE(ui.refusals, {"that is your own sea; shoot at the other one"});
        ui.input.press({1, {0, 0}}, Qt::RightButton, Qt::RightButton);
        ui.input.doubleClick({1, {1, 1}}, left, left);
        ui.input.press({1, {3, 0}}, left, left);
        QCOMPARE(ui.proposed, {"d1"});
    }

    void theFirstKeyRaisesTheSightsWhichStayInTheSea()
    {
        Driver ui(frameAfter("place a1h,a3h,e5h;place a1h,a3h,e5h"), Seed(1));
        ui.input.confirm();
        QVERIFY(ui.proposed.isEmpty());
        for (int step = 0; step < 9; ++step)
            ui.input.step({1, 0});
        ui.input.rotateOrShoot();
        QCOMPARE(ui.proposed, {"e3"});
    }
};

QTEST_GUILESS_MAIN(BattleshipInputTest)

} // namespace battleship_input_test

#include "battleship_input_test.moc"
