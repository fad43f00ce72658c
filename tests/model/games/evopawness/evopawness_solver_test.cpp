// The puzzles' solver, against searches that prune nothing.

#include "model/core/game_adapter.h"
#include "model/games/evopawness/evopawness.h"
#include "model/games/evopawness/puzzles/finder.h"
#include "model/games/evopawness/puzzles/solver.h"
#include "model/games/evopawness/rules/action_applier.h"
#include "tests/support/puzzles.h"

namespace evopawness_solver_test {

using namespace tf;
using namespace tf::evopawness;
using namespace tf::test;

namespace {

bool winsPlainly(const Board &board, const Rules &rules, int actions)
{
    return !board.isOver(rules)
           && std::ranges::any_of(board.legalActions(rules), [&](Action action) {
                  const Board next = boardAfter(board, rules, action);
                  if (next.isOver(rules) || actions == 1)
                      return next.hasLost(next.toMove());
                  return std::ranges::all_of(next.legalActions(rules), [&](Action defence) {
                      return winsPlainly(boardAfter(next, rules, defence), rules, actions - 1);
                  });
              });
}

/// Whether the seat to move, which is `lead` evolved pieces up, can get ahead for good or win.
bool capturesPlainly(const Board &board, const Rules &rules, int actions, int lead)
{
    const auto kills = [](const Board &before, Action action) {
        const Piece *victim =
            action.type == Action::Type::Attack ? before.pieceAt(action.to) : nullptr;
        return int(victim && isEvolved(*victim)
                   && victim->figures.hp <= before.pieceAt(action.from)->figures.atk);
    };
    return !board.isOver(rules)
           && std::ranges::any_of(board.legalActions(rules), [&](Action action) {
                  const Board next = boardAfter(board, rules, action);
                  if (next.isOver(rules))
                      return next.hasLost(next.toMove());
                  const int ahead = lead + kills(board, action);
                  const ActionList answers = next.legalActions(rules);
                  const auto staysAhead = [&](Action answer) {
                      return ahead > kills(next, answer)
                             && !boardAfter(next, rules, answer).hasLost(board.toMove());
                  };
                  const auto stillGetsAhead = [&](Action answer) {
                      return capturesPlainly(boardAfter(next, rules, answer), rules, actions - 1,
                                             ahead - kills(next, answer));
                  };
                  return std::ranges::all_of(answers, staysAhead)
                         || (actions > 1 && std::ranges::all_of(answers, stillGetsAhead));
              });
}

} // namespace

class EvoPawnessSolverTest : public QObject
{
    Q_OBJECT

private slots:
    void theSolverAgreesWithASearchThatPrunesNothing()
    {
        Random random(1);
        int won = 0;
        for (const Puzzle &puzzle : m_wins.first(220)) {
            const auto view = firstView(puzzle);
            auto [rules, board] = ViewOf<EvoPawness>::unwrap(*view);
            for (int ply = 0; ply < 3 && !board.isOver(rules); ++ply) {
                const int actions = std::min(puzzle.in, 3);
                const bool isWon = winsPlainly(board, rules, actions);
                QCOMPARE(Solver(rules).quickestWin(board, actions).has_value(), isWon);
                won += isWon ? 1 : 0;
                board = boardAfter(board, rules, random.pick(board.legalActions(rules)));
            }
        }
        QVERIFY(won > 100);
    }

    void soDoesItsHuntForAPiece()
    {
        Random random(1);
        QList<Puzzle> captures = m_wins;
        captures.removeIf([](const Puzzle &puzzle) { return puzzle.goal != "capture"; });
        int won = 0;
        for (const Puzzle &puzzle : sampleOf(captures, 100, 4)) {
            auto [rules, board, goal, in] = *problemOf(puzzle);
            for (int ply = 0; ply < 3 && !board.isOver(rules); ++ply) {
                const bool isWon = capturesPlainly(board, rules, 2, 0);
                Solver solver(rules, board, board.toMove());
                QCOMPARE(solver.quickestWin(board, 2).has_value(), isWon);
                won += int(isWon);
                board = boardAfter(board, rules, random.pick(board.legalActions(rules)));
            }
        }
        QVERIFY(won > 80 && won < 280);
    }

    void perksDoNotMisleadIt()
    {
        int wonByPerks = 0;
        for (const Puzzle &puzzle : sampleOf(m_wins, 600, 6)) {
            auto [rules, board, goal, in] = *problemOf(puzzle);
            // The king is put just out of reach, which the perks may make up for.
            board.pieces[std::size_t{piecesPerSeat} * (1 - board.toMove())].figures.hp += 2;
            const bool wasWon = winsPlainly(board, rules, 2);
            rules.perks[board.toMove()] = Perks::fromIds({"regicide", "pikes", "dread"});
            board.perks = rules.perks;
            const bool isWon = winsPlainly(board, rules, 2);
            QCOMPARE(Solver(rules).quickestWin(board, 2).has_value(), isWon);
            wonByPerks += int(isWon && !wasWon);
        }
        QVERIFY(wonByPerks > 20);
    }

private:
    QList<Puzzle> m_wins = puzzlesOf("evopawness");
};

QTEST_GUILESS_MAIN(EvoPawnessSolverTest)

} // namespace evopawness_solver_test

#include "evopawness_solver_test.moc"
