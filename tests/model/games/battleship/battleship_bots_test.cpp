#include "model/games/battleship/bots/bots.h"
#include "model/games/battleship/bots/opening_book.h"
#include "model/games/battleship/bots/planner.h"
#include "model/games/battleship/bots/posterior.h"
#include "model/games/battleship/rules/notation.h"
#include "model/games/battleship/rules/shuffle.h"
#include "tests/support/matches.h"

namespace battleship_bots_test {

using namespace tf;
using namespace tf::battleship;
using namespace tf::test;

namespace {

const Thinking unlimited{.nodes = 1'000'000'000};

/// From every layout that would have answered these shots in the same way.
CellMap bruteForceChances(const Rules &rules, const QList<Shot> &shots, const Prior &prior = {})
{
    std::vector<Layout> layouts = allLayouts(rules);
    std::erase_if(layouts, [&](const Layout &layout) {
        Sea sea{layout};
        return !std::ranges::all_of(
            shots, [&](const Shot &shot) { return sea.receive(shot.cell, rules) == shot; });
    });
    CellMap chances;
    double total = 0;
    for (const Layout &layout : layouts) {
        double weight = 1;
        for (const Ship &ship : layout)
            weight *= prior.weightAmong(ship, std::span(layout.data(), &ship));
        for (const Ship &ship : layout)
            chances.add(ship, weight);
        total += weight;
    }
    for (const Cell cell : cellsOf(rules))
        chances[cell] /= total;
    for (const Shot &shot : shots)
        chances[shot.cell] = 0;
    return chances;
}

/// What the touching rule alone says, worked out with no help from the bots' code.
bool isPlainlyEmpty(Cell cell, const Sea &sea, const Rules &rules)
{
    const bool isBesideWreck = std::ranges::any_of(sea.ships, [&](const Ship &ship) {
        return rules.announceSunk && sea.damageOf(ship) == ship.length
               && clash({cell}, ship, rules.touching);
    });
    const bool isDiagonalToHit = std::ranges::any_of(sea.shots, [&](const Shot &shot) {
        return shot.answer != Answer::Miss && std::abs(shot.cell.x() - cell.x()) == 1
               && std::abs(shot.cell.y() - cell.y()) == 1;
    });
    return isBesideWreck || (isDiagonalToHit && rules.touching == Touching::Never);
}

/// It favours the top rows, and ships that touch.
Prior lopsidedPrior(const Rules &rules)
{
    Prior prior(rules, [](const Ship &ship) { return 1.0 / (1 + ship.at.y()); });
    prior.contact = {2, 0.5};
    return prior;
}

/// Over every layout, with a planner that reaches so far.
int totalPlannedShots(const Rules &rules, Planner::Reach reach)
{
    Budget budget({.nodes = std::numeric_limits<qint64>::max()});
    Planner planner(budget, reach);
    int shots = 0;
    for (const Layout &layout : allLayouts(rules)) {
        for (Sea sea{layout}; sea.shipsAfloat() > 0; ++shots) {
            const Knowledge known(rules, sea.shots);
            const Fleets fleets = *Posterior(known, budget).fleets(1000);
            sea.receive(fleets.cells[planner.choose(fleets.list)], rules);
        }
    }
    return shots;
}

double meanShots(const Rules &rules, Level level, int games)
{
    Random random(1);
    double shots = 0;
    for (int game = 0; game < games; ++game) {
        Sea sea{shuffledFleet(rules, random)};
        while (sea.shipsAfloat() > 0)
            sea.receive(Shooter(rules, level)
                            .aim(sea.shots, {.nodes = 20'000, .seed = random.next()})
                            .action,
                        rules);
        shots += double(sea.shots.size());
    }
    return shots / games;
}

} // namespace

class BattleshipBotsTest : public QObject
{
    Q_OBJECT

private slots:
    void chancesEqualBruteForce()
    {
        Random random(1);
        for (int trial = 0; trial < 36; ++trial) {
            const QList<int> ships = trial < 18 ? QList{3, 2, 1} : QList{2, 2, 3};
            const Rules rules{5, 4, ships, Touching(trial % 3), trial % 2 == 0};
            Sea sea{shuffledFleet(rules, random)};
            std::vector<Cell> cells = cellsOf(rules);
            random.shuffle(cells);
            for (; sea.shipsAfloat() > 0; sea.receive(cells[sea.shots.size()], rules)) {
                if (sea.shots.size() % 3 != trial / 6 % 3)
                    continue;
                Budget budget(unlimited);
                const Knowledge known(rules, sea.shots);
                const Prior prior = sea.shots.size() % 2 == 0 ? Prior() : lopsidedPrior(rules);
                const CellMap chances = *Posterior(known, budget, prior).chances();
                const CellMap expected = bruteForceChances(rules, sea.shots, prior);
                for (const Cell cell : cells)
                    QVERIFY2(std::abs(chances[cell] - expected[cell]) < 1e-9,
                             qPrintable(cellName(cell)));
            }
        }
    }

    void theQuickEstimateIsClose()
    {
        const Rules rules{6, 6, {4, 3, 2}, Touching::Allowed, true};
        Sea sea{*parsePlacing("place a1h,c3v,e5h", rules)};
        for (const Cell cell : {Cell(4, 1), Cell(2, 3), Cell(1, 3), Cell(4, 4)}) {
            sea.receive(cell, rules);
            Budget budget(unlimited);
            const Knowledge known(rules, sea.shots);
            const CellMap estimate = Posterior(known, budget).estimate(0)->ships;
            const CellMap expected = bruteForceChances(rules, sea.shots);
            const CellMap weighted =
                Posterior(known, budget, lopsidedPrior(rules)).estimate(0)->ships;
            const CellMap expectedWeighted =
                bruteForceChances(rules, sea.shots, lopsidedPrior(rules));
            for (const Cell each : cellsOf(rules)) {
                QVERIFY(std::abs(estimate[each] - expected[each]) < 0.04);
                QCOMPARE_LT(std::abs(weighted[each] - expectedWeighted[each]), 0.1);
            }
        }
    }

    void fleetsAreDrawnByTheirPrior()
    {
        const Rules rules{4, 4, {3, 2}, Touching::Allowed, true};
        const Prior prior = lopsidedPrior(rules);
        constexpr int draws = 3000;
        CellMap shares;
        Random random(1);
        for (int draw = 0; draw < draws; ++draw) {
            for (const Ship &ship : prior.draw(rules, random))
                shares.add(ship, 1.0 / draws);
        }
        const CellMap expected = bruteForceChances(rules, {}, prior);
        for (const Cell cell : cellsOf(rules))
            QCOMPARE_LT(std::abs(shares[cell] - expected[cell]), 0.035);
    }

    void noBotAboveNoviceShootsPlainlyEmptyWater()
    {
        Random random(2);
        for (int trial = 0; trial < 72; ++trial) {
            const Rules rules{8,
                              7,
                              {4, 3, 2, 2, 1},
                              trial % 2 == 0 ? Touching::Never : Touching::Corners,
                              trial % 4 < 2};
            const Level level = allLevels.at(1 + trial % 9);
            for (Sea sea{shuffledFleet(rules, random)}; sea.shipsAfloat() > 0;) {
                const Cell cell = Shooter(rules, level)
                                      .aim(sea.shots, {.nodes = 5000, .seed = random.next()})
                                      .action;
                QVERIFY(!sea.shotCells.contains(cell));
                QVERIFY(!isPlainlyEmpty(cell, sea, rules));
                sea.receive(cell, rules);
            }
        }
    }

    void theHiddenLayoutChangesNeitherTheViewNorTheShot()
    {
        const auto after = [](const QString &fleet) {
            return matchAfter(setupOf("battleship"),
                              "place a1h,a3h,e5h;place " + fleet + ";c3;b2;a1;d4");
        };
        // The same answers, though a1 sank a ship in one and not in the other.
        const Match one = after("a1v,d1h,e5h");
        const Match other = after("c5h,e1v,a1h");
        QCOMPARE(viewJson(one, Viewer::atSeat(0)), viewJson(other, Viewer::atSeat(0)));
        for (const Level level : allLevels) {
            const Thinking thinking{.level = level, .nodes = 50'000, .seed = 3};
            QCOMPARE(one.view(Viewer::atSeat(0))->think(thinking).action,
                     other.view(Viewer::atSeat(0))->think(thinking).action);
        }
    }

    void planningBeatsTheLikeliestCell()
    {
        const Rules rules{4, 4, {3, 2}, Touching::Corners};
        QCOMPARE_LT(totalPlannedShots(rules, {4, 2}), totalPlannedShots(rules, {4, 0}));
    }

    /// The optima, as shots over all layouts, are the Mayflower project's.
    void thePlannerReachesTheKnownOptimaForOneShip()
    {
        QCOMPARE(totalPlannedShots({3, 3, {2}}, {16, 4}), 54);
        QCOMPARE(totalPlannedShots({4, 3, {2}}, {16, 4}), 87);
        QCOMPARE(totalPlannedShots({4, 4, {2}}, {16, 4}), 146);
        QCOMPARE(totalPlannedShots({4, 4, {3}}, {16, 4}), 90);
        QCOMPARE(totalPlannedShots({5, 4, {3}}, {16, 4}), 137);
    }

    /// That project's optimum for two ships counts on word of a sinking, which the planner leaves
    /// to the odds.
    void plainOddsComeNearTheKnownOptimumForTwoShips()
    {
        constexpr int optimum = 2311;
        const Rules rules{4, 4, {3, 2}, Touching::Allowed, true};
        const Shooter shooter(rules, Belief());
        int shots = 0;
        for (const Layout &layout : allLayouts(rules)) {
            for (Sea sea{layout}; sea.shipsAfloat() > 0; ++shots)
                sea.receive(shooter.aim(sea.shots, unlimited).action, rules);
        }
        QCOMPARE_GE(shots, optimum);
        QCOMPARE_LT(shots, 1.03 * optimum);
    }

    void theBookVariesAndServesOnlyItsOwnRules()
    {
        Rules rules = Rules::from(setupOf("battleship").rules);
        Random random(1);
        QSet<QString> openings;
        for (int game = 0; game < 60; ++game) {
            const Shot first{*bookShot(rules, {}, random)};
            openings << cellName(first.cell) + cellName(*bookShot(rules, {first}, random));
        }
        QVERIFY(openings.size() >= 4);
        rules.announceSunk = true;
        QVERIFY(!bookShot(rules, {}, random));
    }

    void eachLevelNeedsFewerShotsThanTheOneBelow()
    {
        const Rules rules = Rules::from(setupOf("battleship", {}, 0, "russian").rules);
        double below = rules.area();
        for (const Level level : namedLevels) {
            const double mean = meanShots(rules, level, 200);
            QVERIFY2(mean < below, qPrintable(levelId(level)));
            below = mean;
        }

        // These steps are clear in so few games only where ships may touch. Later ones need a past.
        const Rules classic = Rules::from(setupOf("battleship", {}, 0, "classic").rules);
        below = classic.area();
        for (const Level level : std::span(allLevels).first(indexOf(firstToRemember))) {
            const double mean = meanShots(classic, level, 200);
            QVERIFY2(mean < below, qPrintable(levelId(level)));
            below = mean;
        }
    }
};

QTEST_GUILESS_MAIN(BattleshipBotsTest)

} // namespace battleship_bots_test

#include "battleship_bots_test.moc"
