#include "model/games/evopawness/puzzles/problem.h"

#include "model/base/text.h"
#include "model/games/evopawness/rules/action_applier.h"

namespace tf::evopawness {

namespace {

constexpr std::array goalIds{"win", "capture", "defend", "save"};

} // namespace

QString goalId(Goal goal)
{
    return goalIds.at(std::size_t(goal));
}

std::optional<Goal> goalWithId(const QString &id)
{
    const auto found = std::ranges::find_if(goalIds, [&](const char *each) { return id == each; });
    return found == goalIds.end() ? std::nullopt : std::optional(Goal(found - goalIds.begin()));
}

Board Problem::attackersBoard() const
{
    return isDefence() ? boardAfter(board, rules, Action()) : board;
}

Solver Problem::solver() const
{
    return isForAPiece() ? Solver(rules, board, attackersBoard().toMove()) : Solver(rules);
}

bool Problem::involvesChance() const
{
    if (rules.runes != RuneMode::Random)
        return false;
    const int plies = 2 * in - 1 + (isDefence() ? 1 : 0) + (isForAPiece() ? 1 : 0);
    return plies > rules.runePeriod - board.turn % rules.runePeriod
           || std::ranges::any_of(board.runes, [](const Rune &rune) {
                  return rune.square != Square::None && rune.bonus == Bonus::Unknown;
              });
}

ActionList Problem::keys(Solver &solver) const
{
    return isDefence() ? solver.holdingActions(board, in) : solver.winningActions(board, in);
}

Status Problem::prove(Solver &solver) const
{
    if (involvesChance())
        return Error{Tr::tr("a random rune could change the result")};
    if (solver.quickestWin(attackersBoard(), in) != in)
        return Error{Tr::tr("the quickest forced win is not in %1").arg(in)};
    if (const qsizetype count = keys(solver).size(); count != 1)
        return Error{Tr::tr("%1 first actions meet the goal, and not just one").arg(count)};
    return {};
}

std::vector<Action> Problem::attack(Solver &solver) const
{
    std::vector<Action> line;
    Board now = attackersBoard();
    const auto play = [&](Action action) {
        line.push_back(action);
        now = boardAfter(now, rules, action);
    };
    for (int left = in;; --left) {
        play(solver.winningActions(now, *solver.quickestWin(now, left)).first());
        if (solver.isLost(now, 0))
            return line;
        play(solver.bestDefence(now, left - 1));
    }
}

std::vector<Action> Problem::solution(Solver &solver) const
{
    return isDefence() ? std::vector{keys(solver).first()} : attack(solver);
}

} // namespace tf::evopawness
