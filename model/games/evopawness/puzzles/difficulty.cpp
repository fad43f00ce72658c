#include "model/games/evopawness/puzzles/difficulty.h"

#include "model/games/evopawness/bots/bots.h"
#include "model/games/evopawness/bots/engine.h"
#include "model/games/evopawness/rules/action_applier.h"

namespace tf::evopawness {

namespace {

/// What each of a ladder of bots plays, the weakest first.
std::vector<Action> choicesOfLadder(const Board &board, const Rules &rules)
{
    std::vector<Action> choices;
    for (const Level level : {Level::Casual, Level(5), Level(6), Level(7)}) {
        for (const Seed seed : {0, 1})
            choices.push_back(decide(board, rules, {.level = level, .seed = seed}).action);
    }
    const Engine engine(rules);
    for (const qint64 nodes : {30, 60, 120, 250, 500, 1000, 2500, 6000})
        choices.push_back(engine.analyse(board, board.legalActions(rules), {.nodes = nodes}).best);
    return choices;
}

double shareOfBotsThatFail(const Problem &problem, const std::vector<Action> &line, Solver &solver)
{
    std::vector<bool> hasFailed;
    Board board = problem.board;
    for (std::size_t ply = 0; ply < line.size();
         board = boardAfter(board, problem.rules, line[ply++])) {
        if (ply % 2 == 1)
            continue;
        const ActionList right = ply == 0 ? problem.keys(solver)
                                          : solver.winningActions(board, problem.in - int(ply / 2));
        const std::vector<Action> choices = choicesOfLadder(board, problem.rules);
        hasFailed.resize(choices.size());
        for (std::size_t bot = 0; bot < choices.size(); ++bot)
            hasFailed[bot] = hasFailed[bot] || !right.contains(choices[bot]);
    }
    return double(std::ranges::count(hasFailed, true)) / double(hasFailed.size());
}

/// People, unlike bots, are troubled by depth, by a key that is no blow, by many choices, and by
/// counting what a trade comes to.
double burdenOf(const Problem &problem, Action key)
{
    constexpr double deepest = 4;
    constexpr double mostChoices = 40;
    const double depth = problem.in - 1 + (problem.isDefence() ? 0.5 : 0);
    const auto choices = double(problem.board.legalActions(problem.rules).size());
    return 0.75 * depth / deepest + (key.type == Action::Type::Attack ? 0 : 0.15)
           + (problem.goal == Goal::Save ? 0.2 : 0) + 0.1 * std::min(1.0, choices / mostChoices);
}

} // namespace

double difficultyOf(const Problem &problem, const std::vector<Action> &solution, Solver &solver)
{
    return (shareOfBotsThatFail(problem, solution, solver) + burdenOf(problem, solution.front()))
           / 2;
}

} // namespace tf::evopawness
