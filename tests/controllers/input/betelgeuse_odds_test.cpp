#include "controllers/input/betelgeuse/outlook.h"
#include "model/core/game_adapter.h"
#include "model/games/betelgeuse/betelgeuse.h"
#include "tests/support/matches.h"

#include <cmath>

// Each preview is compared with what the rules make of the same position under many dice.

namespace betelgeuse_odds_test {

using namespace tf;
using namespace tf::betelgeuse;
using namespace tf::test;

namespace {

constexpr int trials = 2000;

/// Stars in a row, a turn apart, each with its owner and garrison. They produce 4 every third turn.
struct Scene
{
    Scene(const QList<std::pair<int, int>> &stars, QJsonObject changes = {})
    {
        changes["players"] = 3;
        changes["stars"] = stars.size();
        changes["productionCycle"] = 3;
        setup = setupOf("betelgeuse", changes);
        state = State::initial(setup.rules, 1);
        for (int star = 0; star < stars.size(); ++star)
            state.sky.stars[star] = {
                {2 * star, 0}, 4, stars[star].first, stars[star].second, state.rules.defence};
    }

    Outlook outlookOf(const Orders &launches) const
    {
        Models models;
        models.present(
            {.viewer = Viewer::atSeat(0),
             .view = std::make_shared<ViewOf<Betelgeuse>>(View::of(state, Viewer::atSeat(0))),
             .seats = setup.seats,
             .toMove = 0,
             .awaitsHuman = true});
        return Outlook::of(launches, models);
    }

    State playedTo(int turn, const Orders &launches, Seed seed) const
    {
        State played = state;
        played.dice = Dice(seed);
        launchAll(played.sky, launches);
        while (played.sky.turn <= turn)
            Betelgeuse::apply(played, End{});
        return played;
    }

    /// Within four standard errors of how often the first seat holds the goal after a turn.
    void compare(const Chance &chance, int turn, const Orders &launches) const
    {
        double held = 0;
        for (int trial = 0; trial < trials; ++trial)
            held += int(playedTo(turn, launches, trial).sky.stars[launches.front().to].owner == 0);
        const double error = std::sqrt(chance.value * (1 - chance.value) / trials);
        QVERIFY2(chance.value > 0.05 && chance.value < 0.95, qPrintable(chance.text()));
        QVERIFY2(std::abs(held / trials - chance.value) < 4 * error,
                 qPrintable(QString("%1 shown, %2 played").arg(chance.text()).arg(held / trials)));
    }

    Setup setup;
    State state;
};

void addTurnOrders()
{
    QTest::addColumn<QJsonObject>("rules");
    for (const char *turns : {"sequential", "simultaneous"})
        QTest::newRow(turns) << QJsonObject{{"turns", turns}};
}

} // namespace

class BetelgeuseOddsTest : public QObject
{
    Q_OBJECT

private slots:
    void twoWavesCountAsOneFleet_data() { addTurnOrders(); }
    void twoWavesCountAsOneFleet()
    {
        QFETCH(QJsonObject, rules);
        rules["defence"] = 0.55;
        Scene scene({{0, 19}, {1, 10}, {2, 0}}, rules);
        scene.state.sky.launch(0, 1, 12);
        const Outlook outlook = scene.outlookOf({{0, 1, 7}});
        QVERIFY(std::abs(outlook.chance->value - captureChance(19, 10, 0.55)) < 1e-8);
        QCOMPARE(outlook.text(), "With 12 more on the way, lands on turn 2 against 10 (Bellatrix). "
                                 "Chance to capture: 88.1%.");
        scene.compare(*outlook.chance, 2, {{0, 1, 7}});
    }

    void wavesFromSeveralStarsMeetProduction_data() { addTurnOrders(); }
    void wavesFromSeveralStarsMeetProduction()
    {
        QFETCH(QJsonObject, rules);
        const Scene scene({{0, 30}, {2, 0}, {0, 30}, {1, 12}}, rules);
        const Orders launches{{0, 3, 9}, {2, 3, 14}};
        const Outlook outlook = scene.outlookOf(launches);
        QCOMPARE(outlook.arrival, 4);
        QVERIFY(!outlook.chance->isEstimate);
        scene.compare(*outlook.chance, 4, launches);
    }

    void standingOrdersThatLeaveFirstCount_data() { addTurnOrders(); }
    void standingOrdersThatLeaveFirstCount()
    {
        QFETCH(QJsonObject, rules);
        Scene scene({{0, 30}, {0, 6}, {0, 9}, {1, 14}, {2, 0}}, rules);
        scene.state.rallies[1] = {2};
        scene.state.rallies[2] = {3, 2};
        const Orders launches{{0, 3, 12}};
        const Outlook outlook = scene.outlookOf(launches);
        QCOMPARE(outlook.otherShips, 7 + 6);
        QVERIFY(!outlook.chance->isEstimate);
        scene.compare(*outlook.chance, outlook.arrival, launches);

        // A star that sends its ships on has only its reserve, and what is new, to be joined.
        const Outlook joining = scene.outlookOf({{0, 2, 5}});
        QCOMPARE(joining.garrison.text(), "6");
        QCOMPARE(scene.playedTo(joining.arrival, {{0, 2, 5}}, 1).sky.stars[2].ships, 6 + 5);
    }

    void rivalsLandAtTheSameStar_data() { addTurnOrders(); }
    void rivalsLandAtTheSameStar()
    {
        QFETCH(QJsonObject, rules);
        Scene scene({{0, 40}, {1, 5}, {neutral, 6}, {2, 5}}, rules);
        scene.state.sky.fleets = {
            {1, 1, 2, 16, 0, 3}, {2, 3, 2, 8, 0, 3}, {2, 3, 2, 7, 0, 3}, {1, 1, 2, 9, 0, 5}};
        const Orders launches{{0, 2, 18}};
        const Outlook outlook = scene.outlookOf(launches);
        QCOMPARE(outlook.lastBattle, 5);
        scene.compare(*outlook.chance, 3, launches);
        scene.compare(*outlook.chanceToKeep, 5, launches);
    }

    void helpReachesAStarUnderAttack_data() { addTurnOrders(); }
    void helpReachesAStarUnderAttack()
    {
        QFETCH(QJsonObject, rules);
        Scene scene({{0, 40}, {0, 8}, {1, 5}, {2, 0}}, rules);
        scene.state.sky.fleets = {{1, 2, 1, 18, 0, 2}, {1, 2, 1, 9, 0, 4}};
        const Outlook outlook = scene.outlookOf({{0, 1, 6}});
        QCOMPARE(outlook.errand, Outlook::Errand::Hold);
        scene.compare(*outlook.chance, 4, {{0, 1, 6}});
    }

    void aStandingOrderFromAStarUnderAttackMakesAnEstimate()
    {
        Scene scene({{0, 30}, {2, 0}, {0, 9}, {1, 14}});
        scene.state.rallies[2] = {3, 8};
        scene.state.sky.fleets = {{1, 3, 2, 8, 0, 1}};
        QVERIFY(scene.outlookOf({{0, 3, 20}}).chanceText().startsWith(u'~'));
    }

    void vastFleetsStillHaveOdds()
    {
        const Scene scene({{0, 4'000'000}, {1, 2'000'000}, {2, 0}});
        const Outlook outlook = scene.outlookOf({{0, 1, 3'001'000}});
        QCOMPARE(outlook.chance->value, captureChance(3'001'000, 2'000'000, 0.6));
    }
};

QTEST_GUILESS_MAIN(BetelgeuseOddsTest)

} // namespace betelgeuse_odds_test

#include "betelgeuse_odds_test.moc"
