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

/// Every layout that would have answered these shots in the same way.

CellMap bruteForceChances(const Rules &rules, const QList<Shot> &shots)
{
    std::vector<Layout> layouts = allLayouts(rules);
    std::erase_if(layouts, [&](const Layout &layout) {
        Sea sea{layout};
        return !std::ranges::all_of(
            shots, [&](const Shot &shot) { return sea.receive(shot.cell, rules) == shot; });
    });
    CellMap chances;
    for (const Layout &layout : layouts) {
        for (const Ship &ship : layout)
            chances.add(ship, 1.0 / double(layouts.size()));
    }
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

double meanShots(const Rules &rules, Level level, int games)
{
    Random random(1);
    double shots = 0;
    for (int game = 0; game < games; ++game) {
        Sea sea{shuffledFleet(rules, random)};
        while (sea.shipsAfloat() > 0)
            sea.receive(
                aim(rules, sea.shots, {.level = level, .nodes = 20'000, .seed = random.next()})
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
                const CellMap chances = *Posterior(known, budget).chances();
                const CellMap expected = bruteForceChances(rules, sea.shots);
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
            for (const Cell each : cellsOf(rules))
                QVERIFY(std::abs(estimate[each] - expected[each]) < 0.04);
        }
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
                const Cell cell =
                    aim(rules, sea.shots, {.level = level, .nodes = 5000, .seed = random.next()})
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
        const auto totalShots = [](int level) {
            const Rules rules{4, 4, {3, 2}, Touching::Corners};
            const std::vector<Layout> layouts = allLayouts(rules);
            int shots = 0;
            for (const Layout &layout : layouts) {
                for (Sea sea{layout}; sea.shipsAfloat() > 0; ++shots) {
                    Budget budget(unlimited);
                    const Knowledge known(rules, sea.shots);
                    Fleets fleets = *Posterior(known, budget).fleets(1000);
                    sea.receive(fleets.cells[Planner(budget, {4, level}).choose(fleets.masks)],
                                rules);
                }
            }
            return shots;
        };
        QVERIFY(totalShots(2) < totalShots(0));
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

        // The steps between these are clear in so few games only where ships may touch.
        const Rules classic = Rules::from(setupOf("battleship", {}, 0, "classic").rules);
        below = classic.area();
        for (const Level level : std::span(allLevels).first(indexOf(Level::Skilled) + 1)) {
            const double mean = meanShots(classic, level, 200);
            QVERIFY2(mean < below, qPrintable(levelId(level)));
            below = mean;
        }
    }
};

QTEST_GUILESS_MAIN(BattleshipBotsTest)

} // namespace battleship_bots_test

#include "battleship_bots_test.moc"
