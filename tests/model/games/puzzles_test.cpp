// Proves every shipped puzzle again, and checks the provers against searches that prune nothing.

#include "model/base/json.h"
#include "model/core/game_adapter.h"
#include "model/core/objective.h"
#include "model/games/battleship/bots/fleet_search.h"
#include "model/games/battleship/puzzles/deduction.h"
#include "model/games/battleship/rules/notation.h"
#include "model/games/battleship/rules/shuffle.h"
#include "model/games/catalog.h"
#include "model/games/evopawness/evopawness.h"
#include "model/games/evopawness/puzzles/solver.h"
#include "model/games/evopawness/rules/action_applier.h"
#include "model/storage/puzzle_file.h"
#include "tests/support/matches.h"

#include <set>

namespace puzzles_test {

using namespace tf;
using namespace tf::test;

namespace {

QList<Puzzle> puzzlesOf(const QString &game)
{
    return shippedPuzzles(**builtInGames().find(game));
}

std::shared_ptr<const SeatView> firstView(const Puzzle &puzzle)
{
    return Start::read(*puzzle.game, puzzle.rules, puzzle.start)
        ->deal(0)
        ->view(Viewer::atSeat(puzzle.seat()));
}

bool winsPlainly(const evopawness::Board &board, const evopawness::Rules &rules, int actions)
{
    return !board.isOver(rules)
           && std::ranges::any_of(board.legalActions(rules), [&](evopawness::Action action) {
                  const evopawness::Board next = boardAfter(board, rules, action);
                  if (next.isOver(rules) || actions == 1)
                      return next.hasLost(next.toMove());
                  return std::ranges::all_of(
                      next.legalActions(rules), [&](evopawness::Action defence) {
                          return winsPlainly(boardAfter(next, rules, defence), rules, actions - 1);
                      });
              });
}

/// Where its things are, the same for every mirror image.
QList<std::array<int, 3>> shapeOf(const Puzzle &puzzle)
{
    const QJsonValue view = puzzle.start["view"];
    const int far = puzzle.rules.toJson().value("width").toInt(evopawness::boardSize) - 1;
    std::vector<QList<std::array<int, 3>>> images(8);
    for (const auto &[list, place, kind] :
         {std::array{"pieces", "square", "kind"}, std::array{"shots", "cell", "result"}}) {
        for (const QJsonValueConstRef item : view[list].toArray()) {
            const QString name = item.toObject()[place].toString();
            const QPoint cell(name[0].unicode() - u'a', name.mid(1).toInt() - 1);
            for (int image = 0; image < 8; ++image) {
                const QPoint turned = image & 4 ? cell.transposed() : cell;
                images[image] << std::array{image & 1 ? far - turned.x() : turned.x(),
                                            image & 2 ? far - turned.y() : turned.y(),
                                            int(qHash(item.toObject()[kind].toString()))};
            }
        }
    }
    std::ranges::for_each(images, std::ranges::sort);
    return *std::min_element(images.begin(), images.end());
}

std::vector<battleship::Layout> layoutsGiving(const QList<battleship::Shot> &shots,
                                              std::vector<battleship::Layout> layouts,
                                              const battleship::Rules &rules)
{
    std::erase_if(layouts, [&](const battleship::Layout &layout) {
        battleship::Sea sea{layout};
        return std::ranges::any_of(shots, [&](const battleship::Shot &shot) {
            return sea.receive(shot.cell, rules) != shot;
        });
    });
    return layouts;
}

} // namespace

class PuzzlesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPuzzleIsProven()
    {
        QSet<QString> ids;
        for (const Game &game : builtInGames().games) {
            for (const Puzzle &puzzle : shippedPuzzles(game)) {
                VERIFY_OK(game.schema.check(puzzle.rules));
                VERIFY_OK(puzzle.prove());
                QVERIFY(!game.puzzler->ideaName(puzzle).isEmpty() && !ids.contains(puzzle.id));
                ids << puzzle.id;
            }
        }
    }

    void thereAreEnoughAndNoTwoAreAlike()
    {
        const QList<Puzzle> wins = puzzlesOf("evopawness");
        QVERIFY(wins.size() >= 200 && puzzlesOf("battleship").size() >= 60);
        QVERIFY(4 * std::ranges::count_if(wins, [](const Puzzle &puzzle) { return puzzle.in >= 3; })
                >= wins.size());
        std::set<QList<std::array<int, 3>>> shapes;
        for (const Puzzle &puzzle : wins + puzzlesOf("battleship"))
            QVERIFY2(shapes.insert(shapeOf(puzzle)).second, qPrintable(puzzle.id));

        QSet<QString> ideas;
        for (const Puzzle &scenario : puzzlesOf("betelgeuse"))
            ideas << scenario.idea;
        QVERIFY(ideas.size() >= 12 && ideas.size() == puzzlesOf("betelgeuse").size());
    }

    void aFalsePuzzleIsNotProven()
    {
        Puzzle win = *std::ranges::find(std::as_const(m_wins), 2, &Puzzle::in);
        ++win.in;
        VERIFY_REFUSED(win.prove(), "quickest forced win is not in 3");

        Puzzle sea = puzzlesOf("battleship").first();
        QJsonObject view = sea.start["view"].toObject();
        view["shots"] = QJsonArray();
        sea.start["view"] = view;
        VERIFY_REFUSED(sea.prove(), "is no certain hit");

        Puzzle scenario = puzzlesOf("betelgeuse").first();
        scenario.solution.removeLast();
        VERIFY_REFUSED(scenario.prove(), "stops short");
    }

    void noScenarioIsWonByWaiting()
    {
        for (const Puzzle &puzzle : puzzlesOf("betelgeuse")) {
            const auto position =
                Start::read(*puzzle.game, puzzle.rules, puzzle.start)->deal(puzzle.seed);
            while (!position->outcome()) {
                const int mover = position->player();
                VERIFY_OK(position->play(mover == puzzle.seat()
                                             ? "end"
                                             : Objective::ofPuzzle(puzzle).reply(
                                                   *position->view(Viewer::atSeat(mover)), 0)));
            }
            QVERIFY2(position->outcome()->winner() != puzzle.seat(), qPrintable(puzzle.id));
        }
    }

    void theSolverAgreesWithASearchThatPrunesNothing()
    {
        Random random(1);
        int won = 0;
        for (const Puzzle &puzzle : std::as_const(m_wins)) {
            const auto view = firstView(puzzle);
            auto [rules, board] = ViewOf<evopawness::EvoPawness>::unwrap(*view);
            for (int ply = 0; ply < 3 && !board.isOver(rules); ++ply) {
                const int actions = std::min(puzzle.in, 3);
                const bool isWon = winsPlainly(board, rules, actions);
                QCOMPARE(evopawness::Solver(rules).quickestWin(board, actions).has_value(), isWon);
                won += isWon ? 1 : 0;
                board = boardAfter(board, rules, random.pick(board.legalActions(rules)));
            }
        }
        QVERIFY(won > 100);
    }

    void theFleetSearchAgreesWithAListOfAllFleets()
    {
        using namespace battleship;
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
        using namespace battleship;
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
        using namespace battleship;
        const Knowledge known({4, 2, {4, 1}, Touching::Allowed},
                              {{{0, 1}, Answer::Miss}, {{1, 1}, Answer::Hit}});
        QCOMPARE(whyItIsWater(known, {3, 1}),
                 "A ship on d2 would leave no ship to explain the hit on b2.");
    }

private:
    QList<Puzzle> m_wins = puzzlesOf("evopawness");
};

QTEST_GUILESS_MAIN(PuzzlesTest)

} // namespace puzzles_test

#include "puzzles_test.moc"
