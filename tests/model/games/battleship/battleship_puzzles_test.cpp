// Seas made on demand, and their provers against lists of all fleets.

#include "model/base/json.h"
#include "model/core/game_adapter.h"
#include "model/games/battleship/battleship.h"
#include "model/games/battleship/bots/fleet_search.h"
#include "model/games/battleship/puzzles/deduction.h"
#include "model/games/battleship/puzzles/reasoner.h"
#include "model/games/battleship/rules/notation.h"
#include "model/games/battleship/rules/place.h"
#include "model/games/battleship/rules/shuffle.h"
#include "tests/support/puzzles.h"

namespace battleship_puzzles_test {

using namespace tf;
using namespace tf::battleship;
using namespace tf::test;

namespace {

std::vector<Layout> layoutsGiving(const QList<Shot> &shots, std::vector<Layout> layouts,
                                  const Rules &rules)
{
    std::erase_if(layouts, [&](const Layout &layout) {
        Sea sea{layout};
        return std::ranges::any_of(
            shots, [&](const Shot &shot) { return sea.receive(shot.cell, rules) != shot; });
    });
    return layouts;
}

} // namespace

class BattleshipPuzzlesTest : public QObject
{
    Q_OBJECT

private slots:
    void aSeaThatIsMadeOnDemandNeedsNoGuess()
    {
        const Game &game = **builtInGames().find("battleship");
        QByteArray seas;
        int lastRating = 0;
        for (const Difficulty &difficulty : game.puzzler->difficulties()) {
            QVERIFY(std::exchange(lastRating, difficulty.rating) < difficulty.rating);
            for (Seed seed = 1; seed <= 8; ++seed) {
                const auto puzzle = composePuzzle(game, difficulty.puzzleId(seed));
                VERIFY_OK(puzzle);
                VERIFY_OK(puzzle->prove());
                seas += jsonText(puzzle->start["view"]["shots"]);
            }
        }
        // People have shared these ids.
        QCOMPARE(sha1Of(seas), "fe9e3e123ee5f880babc8df9db4a8741b9070537");
    }

    void theReasonerSolvesOnlyWhatHasOneAnswer()
    {
        Random random(1);
        int solved = 0;
        for (const Touching touching : {Touching::Allowed, Touching::Corners, Touching::Never}) {
            const Rules rules{5, 4, {3, 2, 2}, touching, false};
            const std::vector<Layout> all = allLayouts(rules);
            for (int trial = 0; trial < 60; ++trial) {
                Sea sea{shuffledFleet(rules, random)};
                std::vector<Cell> cells = cellsOf(rules);
                random.shuffle(cells);
                for (const Cell cell : std::span(cells).first(random.between(8, 15)))
                    sea.receive(cell, rules);
                if (!suppositionsToSolve(rules, sea.shots, 5))
                    continue;
                ++solved;
                for (const Layout &layout : layoutsGiving(sea.shots, all, rules)) {
                    Sea other{layout};
                    for (const Cell cell : cellsLeft(sea))
                        QVERIFY(other.receive(cell, rules).answer != Answer::Miss);
                }
            }
        }
        QVERIFY(solved > 30 && solved < 170);
    }

    void aMissIsShownAFleetThatFitsEveryAnswer()
    {
        const Puzzle puzzle = *composePuzzle(**builtInGames().find("battleship"), "medium-1");
        const auto position = Start::read(*puzzle.game, puzzle.rules, puzzle.start)->deal(0);
        VERIFY_OK(position->play("b1"));
        const auto view = position->view(Viewer::atSeat(0));
        const Verdict verdict = puzzle.puzzler().judge(puzzle, *view, 1, {});
        VERIFY_CONTAINS(verdict.why, "Your shot misses this fleet");

        Layout fleet;
        for (const Mark &mark : verdict.marks.mid(1)) {
            const Cell first = Place::numbered(*mark.from).cell;
            const Cell span = Place::numbered(mark.place).cell - first;
            fleet.push_back({first, span.manhattanLength() + 1, span.y() > 0});
        }
        const View &seen = ViewOf<Battleship>::unwrap(*view);
        VERIFY_OK(checkLayout(fleet, seen.rules));
        QCOMPARE(layoutsGiving(seen.seas[1].shots, {fleet}, seen.rules).size(), 1U);
    }

    void theFleetSearchAgreesWithAListOfAllFleets()
    {
        Random random(1);
        int impossible = 0;
        for (const Touching touching : {Touching::Allowed, Touching::Corners, Touching::Never}) {
            for (int trial = 0; trial < 150; ++trial) {
                const Rules rules{4, 5, {3, 2, 2}, touching, trial % 2 == 0};
                Sea sea{shuffledFleet(rules, random)};
                std::vector<Cell> cells = cellsOf(rules);
                random.shuffle(cells);
                for (const Cell cell : std::span(cells).first(random.between(4, 15)))
                    sea.receive(cell, rules);
                sea.shots << Shot{cells.back(), random.chance(0.5) ? Answer::Miss : Answer::Hit};

                const auto fitting = layoutsGiving(sea.shots, allLayouts(rules), rules);
                for (const auto search : {findFleet, drawFleet}) {
                    const FleetSearch found = search(Knowledge(rules, sea.shots), random);
                    QCOMPARE(found.isImpossible(), fitting.empty());
                    QVERIFY(!found.layout || std::ranges::count(fitting, *found.layout) == 1);
                }
                impossible += fitting.empty() ? 1 : 0;
            }
        }
        QVERIFY(impossible > 40);
    }

    void everyFleetIsDrawnEquallyOften()
    {
        const Rules rules{4, 4, {3, 2}, Touching::Corners};
        const QList<Shot> shots{{{1, 0}, Answer::Hit}, {{2, 2}, Answer::Miss}};
        const auto fitting = layoutsGiving(shots, allLayouts(rules), rules);
        constexpr int each = 400;
        QMap<QString, int> counts;
        Random random(1);
        for (std::size_t draw = 0; draw < each * fitting.size(); ++draw)
            ++counts[placingText(*drawFleet(Knowledge(rules, shots), random).layout)];
        QCOMPARE(counts.size(), std::ssize(fitting));
        for (const int count : std::as_const(counts))
            QVERIFY(std::abs(count - each) < 80);
    }

    void aMissIsExplained()
    {
        const Knowledge known({4, 2, {4, 1}, Touching::Allowed},
                              {{{0, 1}, Answer::Miss}, {{1, 1}, Answer::Hit}});
        QCOMPARE(whyItIsWater(known, {3, 1}),
                 "A ship on d2 would leave no ship to explain the hit on b2.");
    }
};

QTEST_GUILESS_MAIN(BattleshipPuzzlesTest)

} // namespace battleship_puzzles_test

#include "battleship_puzzles_test.moc"
