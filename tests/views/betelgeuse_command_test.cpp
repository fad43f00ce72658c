#include "tests/support/neighbours.h"
#include "tests/support/window_driver.h"
#include "views/board/seat_table.h"
#include "views/games/betelgeuse/map_view.h"
#include "views/games/betelgeuse/race_bar.h"
#include "views/games/betelgeuse/rulebook.h"
#include "views/games/betelgeuse/sky/star_labels.h"
#include "views/games/betelgeuse/star_menu.h"
#include "views/play/out_prompt.h"
#include "views/play/resignation_offer.h"
#include "views/play/result_banner.h"
#include "views/style/art.h"

#include <QLabel>
#include <QLayout>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>
#include <span>

namespace betelgeuse_command_test {

using namespace std::chrono_literals;
using namespace tf;
using namespace tf::betelgeuse;
using namespace tf::test;

class BetelgeuseCommandTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;

    QPoint pixelOf(int number)
    {
        QCoreApplication::processEvents();
        const auto *map = m_ui->find<MapView>();
        return map->viewport()->mapTo(&m_ui->window(), map->areaOf(number - 1).center().toPoint());
    }

    void clickStar(int number, Qt::KeyboardModifiers keys = {},
                   Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseClick(m_ui->window().windowHandle(), button, keys, pixelOf(number));
    }

    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers keys = {})
    {
        QWindow *handle = m_ui->window().windowHandle();
        QTest::mousePress(handle, Qt::LeftButton, keys, from);
        QTest::mouseMove(handle, to);
        QTest::mouseRelease(handle, Qt::LeftButton, keys, to);
    }

    /// The human has stars 1, 3 and 4, with 60, 30 and 10 ships.
    void startWithThreeStars(const QString &more = {}, double defence = 0.6)
    {
        const Setup setup = neighbours({{"stars", 4},
                                        {"startShips", 100},
                                        {"productionCycle", 20},
                                        {"sendChance", 0},
                                        {"defence", defence}});
        m_ui->start(
            matchAfter(seated(setup, {"human", "novice"}), "1 3 30;1 4 10;end;end;end;end" + more));
    }

    QStringList lastActions(int count)
    {
        QStringList actions;
        for (const Match::Entry &entry : std::span(m_ui->match().entries()).last(count))
            actions << entry.played.action;
        return actions;
    }

    void chooseFromMenu(const QString &text)
    {
        auto *menu = m_ui->find<StarMenu>();
        QVERIFY(menu);
        for (QAction *action : menu->actions()) {
            if (action->text().remove(u'&') == text)
                menu->setActiveAction(action);
        }
        QTest::keyClick(menu, Qt::Key_Return);
    }

    void resignAmongBots()
    {
        m_ui->desktop().setPace({1s, 400ms});
        m_ui->start(seated(setupOf("betelgeuse", {{"players", 3}, {"turnLimit", 6}}, 1, "skirmish"),
                           {"human", "casual", "casual"}));
        QVERIFY(!m_ui->find<OutPrompt>());
        m_ui->type("resign");
        QVERIFY(m_ui->find<OutPrompt>());
    }

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void dragTypeANumberAndEnter()
    {
        startWithThreeStars();
        m_ui->type("1 3 1"); // Which leaves the focus in the command box.
        drag(pixelOf(1), pixelOf(2));
        m_ui->type("27");
        QCOMPARE(m_ui->lastAction(), "1 2 27");
    }

    void enoughIsOneClickAway()
    {
        startWithThreeStars({}, 0.1);
        m_ui->window().resize(1280, 800);
        drag(pixelOf(1), pixelOf(2));
        const int enough = m_ui->find<QSpinBox>()->value();
        m_ui->clickButton("All");
        QVERIFY(m_ui->find<QSpinBox>()->value() > enough);
        m_ui->clickButton("Enough for 90%");
        m_ui->clickButton("Send");
        QCOMPARE(m_ui->lastAction(), QString("1 2 %1").arg(enough));
    }

    void sendsFromSeveralStars()
    {
        startWithThreeStars();
        clickStar(3);
        clickStar(4, Qt::ShiftModifier);
        drag(pixelOf(4), pixelOf(2));
        m_ui->type("20");
        QCOMPARE(lastActions(2), QStringList({"3 2 15", "4 2 5"}));

        const QRect map = m_ui->find<MapView>()->rect().adjusted(2, 2, -2, -2);
        drag(m_ui->find<MapView>()->mapTo(&m_ui->window(), map.topLeft()),
             m_ui->find<MapView>()->mapTo(&m_ui->window(), map.bottomRight()), Qt::ShiftModifier);
        clickStar(3);
        m_ui->find<QSpinBox>("reserve")->setFocus();
        m_ui->press(Qt::Key_Up);
        m_ui->press(Qt::Key_Return);
        QCOMPARE(lastActions(2), QStringList({"rally 1 3 keep 1", "rally 4 3 keep 1"}));

        auto *list = m_ui->find<SeatTable>("rallyList");
        QCoreApplication::processEvents();
        m_ui->click(list->viewport(), list->visualRect(list->model()->index(1, 0)).center());
        m_ui->clickButton("End Standing Order");
        QCOMPARE(m_ui->lastAction(), "rally 4 off");
        m_ui->press(Qt::Key_A, Qt::ControlModifier);
        m_ui->press(Qt::Key_Delete);
        QCOMPARE(m_ui->lastAction(), "rally 1 off");
        QVERIFY(!m_ui->find<SeatTable>("rallyList"));
    }

    void starsHaveAMenu()
    {
        startWithThreeStars();
        clickStar(4, {}, Qt::RightButton);
        chooseFromMenu("Always Send Here from All Your Stars");
        QCOMPARE(lastActions(2), QStringList({"rally 1 4", "rally 3 4"}));
        clickStar(3, {}, Qt::RightButton);
        chooseFromMenu("End Standing Order");
        QCOMPARE(m_ui->lastAction(), "rally 3 off");

        clickStar(2, {}, Qt::RightButton);
        QVERIFY(m_ui->find<StarMenu>());
        m_ui->host().seek(0);
        QVERIFY(!m_ui->find<StarMenu>());
    }

    void theStatusLineWarnsOfALikelyLoss()
    {
        startWithThreeStars(";end;2 1 90;end", 0.1);
        VERIFY_CONTAINS(m_ui->status(), "You are likely to lose star 1 on turn 4 (>99%).");
        VERIFY_CONTAINS(m_ui->find<MapView>()->textOf(0), "likely to fall on turn 4");
    }

    void theOrderBarFitsASmallWindow()
    {
        startWithThreeStars();
        m_ui->window().resize(1024, 640);
        drag(pixelOf(1), pixelOf(2));
        QCoreApplication::processEvents();
        const QLayout *row = m_ui->find<QSpinBox>()->parentWidget()->layout();
        QCOMPARE(m_ui->window().size(), QSize(1024, 640));
        QVERIFY(row->minimumSize().width() <= row->geometry().width());
    }

    void eightPlayersAndStandingOrdersFitASmallWindow()
    {
        m_ui->start(matchAfter(setupOf("betelgeuse", {{"players", 8}, {"stars", 20}, {"hold", 9}}),
                               "rally 1 2;rally 1 3"));
        QCoreApplication::processEvents();
        QVERIFY(m_ui->find<SeatTable>("rallyList"));
        QCOMPARE(m_ui->window().minimumSizeHint().expandedTo({1024, 640}), QSize(1024, 640));
    }

    void theCurtainHidesWhichStarWasAimedAt()
    {
        m_ui->start(neighbours({{"stars", 4}, {"turns", "simultaneous"}}));
        m_ui->client().submit(request::HandOver{});
        const auto showsTheGoal = [this] {
            return std::ranges::any_of(
                m_ui->window().findChildren<QLabel *>(),
                [](const QLabel *label) { return label->text() == "Star 4 · Neutral"; });
        };
        drag(pixelOf(1), pixelOf(4));
        m_ui->press(Qt::Key_Return);
        QVERIFY(showsTheGoal());
        m_ui->clickButton("End Turn");
        QVERIFY(m_ui->client().frame().awaitsHandOver);
        QVERIFY(!showsTheGoal());
    }

    void everyGarrisonIsOnItsOwnStar_data()
    {
        QTest::addColumn<int>("cell");
        for (const int cell : {17, 24, 40, 80})
            QTest::addRow("%d pixels a cell", cell) << cell;
    }

    void everyGarrisonIsOnItsOwnStar()
    {
        QFETCH(int, cell);
        Models models;
        const QJsonObject rules{
            {"width", 30}, {"height", 20}, {"stars", 60}, {"productionCycle", 1}};
        models.present(
            frameOf(matchAfter(setupOf("betelgeuse", rules), "end end end end end end")));
        const Chart chart(models,
                          QTransform::fromScale(cell / Chart::cellSize, cell / Chart::cellSize));
        QImage image(30 * cell, 20 * cell, QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&image);
        LabelPlacer labels(painter, image.rect(), 0.8);
        const auto areas = labelGarrisons(labels, chart, models.stars.rows(), Spotlight());
        for (int star = 0; star < areas.size(); ++star) {
            QVERIFY(areas[star]);
            QVERIFY(areas[star]->intersects(
                squareAround(chart.centerOf(star), 2 * chart.starRadius())));
            QCOMPARE(chart.starAt(areas[star]->center()), star);
            for (int other = 0; other < star; ++other)
                QVERIFY(!areas[star]->intersects(*areas[other]));
        }
    }

    void theRaceIsInSightWhereThereIsAGiant()
    {
        const Setup setup = neighbours({{"stars", 3}, {"hold", 5}, {"turns", "simultaneous"}});
        m_ui->start(matchAfter(seated(setup, {"human", "novice"}), "end;2 3 1;end;end;end"));
        QCOMPARE(m_ui->find<RaceBar>()->accessibleName(),
                 "Bellatrix holds Betelgeuse, and wins in 3 turns. Rigel: 0 of 5 points. "
                 "Bellatrix: 2 of 5 points.");
        QString rules;
        for (const RuleSection &section : rulebook(setup, *m_ui->client().frame().view))
            rules += section.text;
        VERIFY_CONTAINS(rules, "The first to 5 points wins");
        VERIFY_CONTAINS(rules, "Orders are secret");
        startWithThreeStars();
        QVERIFY(!m_ui->find<RaceBar>());
    }

    void theHistoryLooksBackByTurns()
    {
        startWithThreeStars();
        auto *list = m_ui->find<QTableView>("turns");
        QCOMPARE(list->model()->rowCount(), 2);
        QCoreApplication::processEvents();
        m_ui->click(list->viewport(), list->visualRect(list->model()->index(0, 0)).center());
        QCOMPARE(m_ui->client().frame().step, 4);
    }

    void aPlayerWhoIsOutSkipsToThePlacings()
    {
        resignAmongBots();
        m_ui->clickButton("Skip to the Result");
        QTRY_VERIFY_WITH_TIMEOUT(m_ui->find<ResultBanner>(), 20'000);
        QVERIFY(!m_ui->find<OutPrompt>());
        QCOMPARE(m_ui->find<SeatTable>("placings")->model()->index(2, 0).data(), "3. Rigel");
    }

    void aPlayerWhoIsOutWatchesOrReviews()
    {
        resignAmongBots();
        m_ui->clickButton("Watch");
        QVERIFY(!m_ui->find<OutPrompt>() && m_ui->client().bots().areThinking);
        resignAmongBots();
        m_ui->click(m_ui->find<OutPrompt>()->findChildren<QPushButton *>().last());
        QVERIFY(!m_ui->find<OutPrompt>() && m_ui->find<QWidget>("summary"));
    }

    void aHopelessBotsOfferIsDeclinedOrAccepted()
    {
        const QString disaster = ";end;2 1 90;end;end;end";
        startWithThreeStars(disaster, 0.95);
        m_ui->clickButton("Play On");
        m_ui->clickButton("End Turn");
        QVERIFY(m_ui->waitForHumanOrEnd() && !m_ui->find<ResignationOffer>());
        startWithThreeStars(disaster, 0.95);
        m_ui->clickButton("Accept");
        VERIFY_CONTAINS(m_ui->status(), "You win!");
    }
};

QTEST_MAIN(BetelgeuseCommandTest)

} // namespace betelgeuse_command_test

#include "betelgeuse_command_test.moc"
