#include "tests/support/neighbours.h"
#include "tests/support/window_driver.h"
#include "views/games/betelgeuse/map_view.h"
#include "views/games/betelgeuse/rulebook.h"
#include "views/games/betelgeuse/sky/fleet_art.h"
#include "views/games/betelgeuse/sky/star_art.h"
#include "views/games/betelgeuse/sky/star_labels.h"

#include <QLabel>
#include <QListView>
#include <QPainter>

#include <algorithm>

namespace betelgeuse_map_test {

using namespace tf;
using namespace tf::betelgeuse;
using namespace tf::test;

namespace {

/// How many pixels a picture covers solidly.
template <class Paint>
int inkOf(Paint paint)
{
    QImage image(120, 120, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paint(painter, QPointF(60, 60));
    painter.end();
    int ink = 0;
    for (int pixel = 0; pixel < 120 * 120; ++pixel)
        ink += int(image.pixelColor(pixel % 120, pixel / 120).alpha() > 200);
    return ink;
}

void setAnimated(bool animates)
{
    Theme chosen = theme();
    chosen.animates = animates;
    applyTheme(chosen);
}

} // namespace

class BetelgeuseMapTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;

    const SkyScene &sky() { return dynamic_cast<SkyScene &>(*m_ui->find<MapView>()->scene()); }

    void pointAt(int star)
    {
        QCoreApplication::processEvents();
        const auto *map = m_ui->find<MapView>();
        m_ui->hoverScene(map->mapToScene(map->areaOf(star).center().toPoint()));
    }

    bool showsLabel(const QString &part)
    {
        return std::ranges::any_of(
            m_ui->window().findChildren<QLabel *>(),
            [&](const QLabel *label) { return label->text().contains(part); });
    }

    /// Star 2 falls to the first seat as the next turn ends, and the game goes on.
    void startOnTheEveOfABattle(const QString &rival = "Bellatrix")
    {
        Setup setup = neighbours({{"stars", 4}, {"defence", 0}, {"productionCycle", 20}});
        setup.seats[1].name = rival;
        m_ui->start(matchAfter(setup, "1 2 5;end;2 4 1;end;end"));
    }

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void aLargerFleetHasALargerShape()
    {
        int smaller = 0;
        for (const int ships : {4, 5, 15, 40, 100}) {
            const int ink = inkOf([ships](QPainter &painter, QPointF center) {
                paintFleet(painter, center, {1, 0}, formationOf(ships), 1, Qt::red);
            });
            QVERIFY(ink > smaller);
            smaller = ink;
        }
    }

    void wallsAndGrowthShowOnAStar()
    {
        const auto inkFor = [](const StarLook &look) {
            return inkOf([&](QPainter &painter, QPointF at) { paintStar(painter, at, 16, look); });
        };
        QVERIFY(inkFor({.walls = Walls::Fortress}) > inkFor({.walls = Walls::Walled}));
        QVERIFY(inkFor({.walls = Walls::Walled}) > inkFor({}));
        QVERIFY(inkFor({.growth = 1}) > inkFor({}));
    }

    void everyTagFindsRoomByItsStar()
    {
        Match match(setupOf("betelgeuse", {{"fog", false}}, 4, "empire"));
        Random random(1);
        playRandomly(match, random, 60);
        Models models;
        models.present(frameOf(match, Viewer::spectator()));
        QImage image(870, 536, QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&image);
        const Chart chart(models, QTransform::fromTranslate(100, 28).scale(0.32, 0.32));
        LabelPlacer labels(painter, image.rect(), 0.87);
        auto areas = labelGarrisons(labels, chart, models.stars.rows(), Spotlight());
        for (const StarRow &star : models.stars.rows()) {
            for (const Inbound &inbound : star.inbound) {
                const auto tag = labels.pin(inboundLabel(inbound), chart.centerOf(star.index),
                                            1.3 * chart.radiusOf(star.index), star.index);
                QVERIFY(tag);
                QVERIFY(std::ranges::none_of(
                    areas, [&](const auto &area) { return area->intersects(*tag); }));
                areas << tag;
            }
        }
        QVERIFY(areas.size() > models.stars.rowCount() + 5);
    }

    void pointingLightsAStarsTrafficAndDimsTheRest()
    {
        m_ui->start(matchAfter(setupOf("betelgeuse", {}, 3, "skirmish"), "1 2 1;1 3 1"));
        setAnimated(false);
        pointAt(1);
        const Spotlight &light = sky().spotlight();
        QCOMPARE(light.opacityOfRoute(0, 1), 1);
        QCOMPARE(light.opacityOfStar(0), 1);
        QVERIFY(light.opacityOfRoute(0, 2) < 0.5 && light.opacityOfStar(2) < 1);
        pointAt(4);
        QCOMPARE(light.opacityOfRoute(0, 2), 1);
        QCOMPARE(light.opacityOfStar(2), 1);

        pointAt(1);
        m_ui->client().submit(request::Play{"end"});
        QVERIFY(light.lights(1));
        m_ui->client().submit(request::Play{"end"});
        QVERIFY(!light.lights(1));
    }

    void aBattleIsPlayedOutWhileTheGameGoesOn()
    {
        startOnTheEveOfABattle();
        setAnimated(true);
        m_ui->client().submit(request::Play{"end"});
        VERIFY_CONTAINS(m_ui->find<MapView>()->textOf(1), "Star 2, Rigel");
        QCOMPARE(sky().battles().defenderOf(1), 1);
        m_ui->host().seek(0);
        QVERIFY(!sky().battles().defenderOf(1));
    }

    void withoutAnimationABattleIsOverAtOnce()
    {
        startOnTheEveOfABattle();
        setAnimated(false);
        m_ui->client().submit(request::Play{"end"});
        VERIFY_CONTAINS(m_ui->find<MapView>()->textOf(1), "Star 2, Rigel");
        QVERIFY(!sky().battles().defenderOf(1));
    }

    void theReportWrapsALongLine()
    {
        const auto heightWith = [this](const QString &rival) {
            startOnTheEveOfABattle(rival);
            m_ui->client().submit(request::Play{"end"});
            QCoreApplication::processEvents();
            const auto *list = m_ui->find<QListView>("report");
            int height = 0;
            for (int row = 0; row < list->model()->rowCount(); ++row)
                height += list->visualRect(list->model()->index(row, 0)).height();
            return height;
        };
        const int brief = heightWith("Bo");
        QVERIFY(brief > 0 && heightWith("Wilhelmina Wolfram Mumm") > brief);
    }

    void theInspectorAndTheRulesTellHowStarsDiffer()
    {
        const Setup setup = seated(setupOf("betelgeuse", {}, 8, "citadels"), {"human", "skilled"});
        m_ui->start(setup);
        pointAt(1);
        QVERIFY(showsLabel("Star 2 · Bellatrix (Skilled)"));
        QVERIFY(showsLabel("Defence 55%\nGrown by 0 of 5"));
        pointAt(9);
        QVERIFY(showsLabel("Fortress, defence 74%"));
        QVERIFY(showsLabel("While neutral it produces 75%."));
        QStringList titles;
        for (const RuleSection &section : rulebook(setup, *m_ui->client().frame().view))
            titles << section.title;
        QVERIFY(titles.contains("Fortresses") && titles.contains("Growth"));
    }
};

QTEST_MAIN(BetelgeuseMapTest)

} // namespace betelgeuse_map_test

#include "betelgeuse_map_test.moc"
