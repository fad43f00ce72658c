#include "model/games/battleship/rules/notation.h"
#include "tests/support/quick_play_driver.h"
#include "views/games/battleship/seas_view.h"
#include "views/play/curtain.h"
#include "views/play/result_banner.h"
#include "views/settings/list_editor.h"
#include "views/start/game_card.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace battleship_window_test {

using namespace tf;
using namespace tf::battleship;
using namespace tf::test;

class BattleshipWindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;

    SeaItem &sea(int seat) { return m_ui->find<SeasView>()->sea(seat); }

    QList<ShipItem *> visibleShips(int seat)
    {
        QList<ShipItem *> ships;
        for (QGraphicsItem *item : sea(seat).childItems()) {
            if (auto *ship = dynamic_cast<ShipItem *>(item); ship && ship->isVisible())
                ships << ship;
        }
        return ships;
    }

    Ship drafted(int ship)
    {
        return *valueAt<ShipRow>(m_ui->find<QAbstractItemView>("fleet0")->model()->index(ship, 0))
                    .place;
    }

    void takeTheScreen()
    {
        QVERIFY(m_ui->find<Curtain>());
        QTRY_VERIFY(m_ui->find<Curtain>()->findChild<QPushButton *>()->isEnabled());
        m_ui->press(Qt::Key_Return);
    }

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void playsFromTheStartPageToTheResult()
    {
        chooseOnCard(*m_ui, "preset.battleship", "Original");
        m_ui->click(m_ui->find<GameCard>("battleship"));
        m_ui->clickButton("Ready");
        for (int cell = 0; m_ui->waitForHumanOrEnd() && m_ui->match().toMove(); ++cell) {
            QVERIFY(visibleShips(1).isEmpty());
            const int cursor = m_ui->match().cursor();
            m_ui->clickScene(sea(1).sceneCenterOf({cell % 5, cell / 5}));
            QVERIFY(m_ui->match().length() > cursor);
            QCOMPARE(m_ui->match().entries()[cursor].played.action, cellName({cell % 5, cell / 5}));
        }
        QVERIFY(m_ui->find<ResultBanner>());
        QCOMPARE(visibleShips(1).size(), 3);
    }

    void theTopLevelsRememberUnlessToldNotTo()
    {
        Seed seed = 0;
        const auto shotsToSinkTheUsualFleet = [&](const char *level) {
            m_ui->start(seated(setupOf("battleship", {}, ++seed, "classic"), {"human", level}));
            m_ui->type("place a1h,c3v,j5v,e8h,g4h");
            const auto shots = [&] {
                return viewJson(m_ui->match(), Viewer::atSeat(0))["incoming"].toArray().size();
            };
            for (int cell = 0; m_ui->waitForHumanOrEnd() && m_ui->match().toMove() && shots() < 25;
                 ++cell)
                m_ui->client().submit(request::Play{cellName({cell % 10, cell / 10})});
            if (m_ui->match().toMove())
                m_ui->client().submit(request::Resign{});
            return shots();
        };
        QCOMPARE(shotsToSinkTheUsualFleet("novice"), 25);
        QCOMPARE(shotsToSinkTheUsualFleet("level:7"), 25);
        QVERIFY(!m_ui->notice().contains("remembers"));
        m_ui->restart();
        QCOMPARE_LT(shotsToSinkTheUsualFleet("master"), 25);
        VERIFY_CONTAINS(m_ui->notice(), "remembers your earlier games");

        m_ui->trigger("preferences");
        m_ui->find<QCheckBox>("botsRemember")->click();
        m_ui->restart();
        QCOMPARE(shotsToSinkTheUsualFleet("master"), 25);
    }

    void aGameThatIsTakenBackDoesNotTellOfItself()
    {
        const Setup setup = seated(setupOf("battleship", {}, 1, "classic"), {"human", "master"});
        const QString placing = "place a1h,c3v,j5v,e8h,g4h;place a1h,a2h,a3h,a4h,a5h";
        m_ui->desktop().profile.addGame(matchAfter(setup, placing + ";resign"));
        m_ui->start(setup);
        m_ui->type(placing.section(u';', 0, 0));
        QVERIFY(m_ui->waitForHumanOrEnd());
        QVERIFY(!m_ui->notice().contains("remembers"));
    }

    void arrangesAndShootsByMouseAndKeyboard()
    {
        m_ui->start(
            seated(setupOf("battleship", {{"ships", QJsonArray{3, 1}}}), {"human", "novice"}));
        if (drafted(0).isVertical)
            m_ui->clickScene(sea(0).sceneCenterOf(drafted(0).at), Qt::RightButton);
        m_ui->dragScene(sea(0).sceneCenterOf(drafted(0).cell(1)), sea(0).sceneCenterOf({1, 0}));
        QCOMPARE(shipText(drafted(0)), "a1h");
        m_ui->press(Qt::Key_Space);
        QCOMPARE(shipText(drafted(0)), "b1v");

        m_ui->press(Qt::Key_Tab);
        for (int step = 0; step < 8; ++step)
            m_ui->press(step < 4 ? Qt::Key_Left : Qt::Key_Down);
        m_ui->press(Qt::Key_Up);
        m_ui->press(Qt::Key_Up);
        VERIFY_CONTAINS(m_ui->status(), "touch");
        m_ui->clickButton("Ready");
        QCOMPARE(m_ui->match().length(), 0);
        m_ui->press(Qt::Key_Down);
        m_ui->press(Qt::Key_Return);
        QCOMPARE(m_ui->match().entries().front().played.action, "place b1v,a4h");

        QVERIFY(m_ui->waitForHumanOrEnd());
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Return})
            m_ui->press(key);
        QCOMPARE(m_ui->match().entries().at(2).played.action, "b3");
    }

    void theSeaAndTheFleetListShareTheSelection()
    {
        m_ui->start(seated(setupOf("battleship"), {"human", "novice"}));
        QCoreApplication::processEvents();
        auto *list = m_ui->find<QAbstractItemView>("fleet0");
        const auto clickInList = [&](int ship) {
            m_ui->click(list->viewport(), list->visualRect(list->model()->index(ship, 0)).center());
        };
        clickInList(1);
        // The selected ship lies on top.
        QCOMPARE(visibleShips(0).last()->pos(), QPointF(drafted(1).at) * Grid::cellSize);
        const bool wasVertical = drafted(1).isVertical;
        m_ui->press(Qt::Key_Space);
        QVERIFY(drafted(1).isVertical != wasVertical);

        m_ui->clickButton("Shuffle");
        m_ui->clickScene(sea(0).sceneCenterOf(drafted(2).at));
        QCOMPARE(list->selectionModel()->selectedRows(), {list->model()->index(2, 0)});
        m_ui->clickButton("Ready");
        clickInList(0);
        QVERIFY(!list->selectionModel()->hasSelection());
    }

    void twoHumansNeverSeeEachOthersFleet()
    {
        m_ui->start(setupOf("battleship"));
        takeTheScreen();
        m_ui->type("place a1h,a3h,e5h");
        m_ui->press(Qt::Key_Return);
        QVERIFY(visibleShips(0).isEmpty() && visibleShips(1).isEmpty());
        takeTheScreen();
        QCOMPARE(m_ui->client().history().index(0).data(), "Turn 1, West: The fleet is placed.");
        m_ui->clickButton("Ready");
        takeTheScreen();
        QCOMPARE(visibleShips(0).size(), 3);
        QVERIFY(visibleShips(1).isEmpty());
        m_ui->type("z9");
        m_ui->clickScene(sea(1).sceneCenterOf({2, 2}));
        QCOMPARE(m_ui->find<QLineEdit>("commandLine")->text(), QString());

        m_ui->willAnswer(QMessageBox::No);
        m_ui->trigger("undo");
        QCOMPARE(m_ui->lastAction(), "c3");
        m_ui->willAnswer(QMessageBox::Yes);
        m_ui->trigger("undo");
        QCOMPARE(m_ui->match().cursor(), 2);
        m_ui->trigger("undo"); // Placing revealed nothing, so nobody is asked.
        QVERIFY(m_ui->find<Curtain>() && visibleShips(1).isEmpty());
    }

    void watchingBotsShowsBothSeas()
    {
        m_ui->start(seated(setupOf("battleship"), {"casual", "master"}));
        QTRY_VERIFY(m_ui->match().cursor() >= 2);
        m_ui->host().seek(2);
        QCOMPARE(visibleShips(0).size() + visibleShips(1).size(), 6);
    }

    void theDialogRefusesAFleetThatCannotFit()
    {
        m_ui->start(setupOf("battleship", {{"ships", QJsonArray{5, 5, 5}}}));
        m_ui->trigger("rules");
        m_ui->clickButton("Add");
        QCOMPARE(m_ui->find<ListEditor>()->value(), QJsonArray({5, 5, 5, 5}));
        VERIFY_CONTAINS(m_ui->find<QLabel>("problem")->text(), "cannot fit in a 5 × 5 sea");
        m_ui->clickButton("Remove Last");
        QVERIFY(m_ui->find<QPushButton>("start")->isEnabled());
    }
};

QTEST_MAIN(BattleshipWindowTest)

} // namespace battleship_window_test

#include "battleship_window_test.moc"
