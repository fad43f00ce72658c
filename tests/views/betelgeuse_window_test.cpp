#include "model/games/betelgeuse/rules/notation.h"
#include "tests/support/quick_play_driver.h"
#include "views/board/seat_table.h"
#include "views/games/betelgeuse/map_view.h"
#include "views/games/betelgeuse/sky/label_placer.h"
#include "views/play/curtain.h"
#include "views/play/result_banner.h"
#include "views/start/game_card.h"

#include <QComboBox>
#include <QJsonArray>
#include <QLabel>
#include <QPainter>
#include <QSpinBox>

namespace betelgeuse_window_test {

using namespace tf;
using namespace tf::betelgeuse;
using namespace tf::test;

class BetelgeuseWindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;

    QJsonValue seen(const char *key) { return m_ui->client().frame().view->toJson().value(key); }

    QPointF centerOf(int number)
    {
        const QJsonValue star = seen("stars")[number - 1];
        return Chart::scenePointOf({star["x"].toInt(), star["y"].toInt()});
    }

    QList<FleetItem *> fleetItems()
    {
        QList<FleetItem *> fleets;
        for (QGraphicsItem *item : m_ui->find<MapView>()->scene()->items()) {
            if (auto *fleet = dynamic_cast<FleetItem *>(item))
                fleets << fleet;
        }
        return fleets;
    }

    void startSkirmish()
    {
        m_ui->start(seated(setupOf("betelgeuse", {}, 3, "skirmish"), {"human", "novice"}));
    }

    void playByMouse(const QStringList &order, bool drags)
    {
        if (order.size() == 1) {
            m_ui->clickButton("End Turn");
            return;
        }
        if (drags) {
            m_ui->dragScene(centerOf(order[0].toInt()), centerOf(order[1].toInt()));
        } else {
            m_ui->clickScene(centerOf(order[0].toInt()));
            m_ui->clickScene(centerOf(order[1].toInt()));
        }
        m_ui->find<QSpinBox>()->setValue(order[2].toInt());
        m_ui->clickButton("Send");
    }

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void playsFromTheStartPageToTheResult()
    {
        chooseOnCard(*m_ui, "preset.betelgeuse", "Original");
        m_ui->click(m_ui->find<GameCard>("betelgeuse"));
        m_ui->clickButton("Skip to Next Event");
        QTRY_COMPARE(seen("turn"), 6);
        while (m_ui->waitForHumanOrEnd() && m_ui->match().toMove()) {
            const int cursor = m_ui->match().cursor();
            const QString action =
                m_ui->client().frame().view->think({.level = Level::Skilled}).action;
            playByMouse(action.split(u' '), cursor % 2 == 0);
            QVERIFY2(m_ui->match().length() > cursor, qPrintable(action));
            QCOMPARE(m_ui->match().entries()[cursor].played.action, action);
        }
        QVERIFY(m_ui->find<ResultBanner>());
    }

    void showsTheOddsAndTakesAnOrderBack()
    {
        startSkirmish();
        m_ui->dragScene(centerOf(1), centerOf(2));
        VERIFY_CONTAINS(m_ui->find<QLabel>("outlook")->text(), "Chance to capture");
        m_ui->clickButton("Half");
        m_ui->press(Qt::Key_Right);
        m_ui->press(Qt::Key_Return);
        QCOMPARE(m_ui->lastAction(), "1 2 6");

        m_ui->dragScene(centerOf(1), centerOf(3));
        m_ui->clickButton("Always");
        QCOMPARE(m_ui->lastAction(), "rally 1 3");
        m_ui->clickScene(centerOf(1));
        m_ui->clickButton("End Standing Order");
        QCOMPARE(m_ui->lastAction(), "rally 1 off");

        m_ui->type("1 4 2");
        auto *list = m_ui->find<SeatTable>("fleetList");
        list->sortByColumn(FleetModel::Ships, Qt::AscendingOrder);
        m_ui->click(list->viewport(), list->visualRect(list->model()->index(0, 0)).center());
        m_ui->clickButton("Withdraw Fleet");
        QCOMPARE(m_ui->lastAction(), "cancel 2");
    }

    void pickingAFleetOnTheMapSelectsItInTheList()
    {
        startSkirmish();
        m_ui->type("1 2 7");
        for (int turn = 0; turn < 3; ++turn) {
            m_ui->type("");
            QVERIFY(m_ui->waitForHumanOrEnd());
        }
        const qreal flown = 3.5 / seen("fleets")[0]["arrival"].toInt();
        m_ui->clickScene(QLineF(centerOf(1), centerOf(2)).pointAt(flown));
        const QModelIndexList selected =
            m_ui->find<SeatTable>("fleetList")->selectionModel()->selectedRows(FleetModel::Ships);
        QCOMPARE(selected.size(), 1);
        QCOMPARE(selected.first().data(), 7);
    }

    void pickingAFleetInTheListSelectsItOnTheMap()
    {
        startSkirmish();
        QList<FleetItem *> launched;
        for (const char *order : {"1 2 1", "1 3 3", "1 4 2"}) {
            m_ui->type(order);
            for (FleetItem *fleet : fleetItems()) {
                if (!launched.contains(fleet))
                    launched << fleet;
            }
        }
        QCOMPARE(launched.size(), 3);
        const auto selectedOnMap = [this] {
            QList<FleetItem *> fleets = fleetItems();
            fleets.removeIf([](const FleetItem *fleet) { return !fleet->isShownSelected(); });
            return fleets;
        };
        auto *list = m_ui->find<SeatTable>("fleetList");
        list->sortByColumn(FleetModel::Ships, Qt::DescendingOrder);
        m_ui->click(list->viewport(), list->visualRect(list->model()->index(0, 0)).center());
        QCOMPARE(selectedOnMap(), {launched[1]});
        m_ui->press(Qt::Key_Down);
        list->sortByColumn(FleetModel::To, Qt::AscendingOrder);
        QCOMPARE(selectedOnMap(), {launched[2]});

        m_ui->clickScene(centerOf(2));
        QVERIFY(selectedOnMap().isEmpty() && !list->selectionModel()->hasSelection());
        m_ui->type("cancel 2");
        QVERIFY(std::ranges::is_permutation(fleetItems(), QList({launched[0], launched[2]})));
    }

    void labelsKeepClearOfAnArrow()
    {
        QImage image(200, 200, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        LabelPlacer labels(painter, image.rect(), 1);
        labels.keepClear(QLineF(100, 0, 100, 200));
        QVERIFY(labels.place({"12", "+9", Qt::white}, {100, 100}, 15));
        painter.end();
        for (int y = 0; y < image.height(); ++y)
            QCOMPARE(image.pixelColor(100, y).alpha(), 0);
    }

    void zoomsAndPans()
    {
        startSkirmish();
        const auto *map = m_ui->find<MapView>();
        const auto middle = [&] { return map->mapToScene(map->viewport()->rect().center()); };
        QCoreApplication::processEvents();
        const QPointF start = middle();
        const qreal scale = map->transform().m11();
        m_ui->find<MapView>()->zoomBy(2);
        QCOMPARE(map->transform().m11(), 2 * scale);
        m_ui->dragScene(start, start + QPointF(60, 0));
        QVERIFY(middle().x() < start.x() - 20);
        m_ui->clickButton("Fit");
        QCOMPARE(map->transform().m11(), scale);
    }

    void fogNeedsACurtainAndBotsAloneHaveASpeed()
    {
        m_ui->start(setupOf("betelgeuse", {}, 1, "galaxy"));
        QVERIFY(m_ui->find<Curtain>() && !m_ui->find<QComboBox>("speed"));
        QVERIFY(seen("stars")[0]["ships"].isNull());
        m_ui->start(seated(setupOf("betelgeuse", {{"fog", true}}), {"casual", "casual"}));
        QVERIFY(!m_ui->find<Curtain>() && m_ui->find<QComboBox>("speed"));
        QCOMPARE(seen("stars")[1]["ships"], 0);
    }
};

QTEST_MAIN(BetelgeuseWindowTest)

} // namespace betelgeuse_window_test

#include "betelgeuse_window_test.moc"
