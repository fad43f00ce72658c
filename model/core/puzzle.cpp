#include "model/core/puzzle.h"

#include "model/base/text.h"
#include "model/core/start.h"

#include <cmath>

namespace tf {

namespace {

Status playSolution(const Puzzle &puzzle, Position &position)
{
    const Puzzler &puzzler = *puzzle.game->puzzler;
    Verdict verdict;
    for (int played = 0; played < puzzle.solution.size(); ++played) {
        const QString &action = puzzle.solution[played];
        const int mover = position.player();
        if (position.outcome())
            return Error{Tr::tr("the game is over")}.at(action);
        if (mover != puzzle.seat()
            && action != puzzler.reply(puzzle, *position.view(Viewer::atSeat(mover)), played))
            return Error{Tr::tr("the rival plays otherwise")}.at(action);
        if (const auto legal = position.play(action.toLower()); !legal)
            return legal.error().at(action);
        if (mover == puzzle.seat() || position.outcome())
            verdict = puzzler.judge(puzzle, *position.view(Viewer::atSeat(puzzle.seat())),
                                    played + 1, position.outcome());
        if (verdict.state == Verdict::State::Failed)
            return Error{verdict.why}.at(action);
    }
    return verdict.state == Verdict::State::Solved
               ? Status()
               : Error{Tr::tr("the solution stops short of the goal")};
}

} // namespace

Status Puzzle::prove() const
{
    const auto beginning = Start::read(*game, rules, start);
    if (!beginning)
        return beginning.error().at(id);
    const auto position = beginning->deal(seed);
    Status status = game->puzzler->prove(*this, *position->view(Viewer::atSeat(seat())));
    if (status)
        status = playSolution(*this, *position);
    return status ? status : status.error().at(id);
}

int ratingOfDifficulty(double difficulty)
{
    constexpr int easiest = 500;
    constexpr int hardest = 2400;
    return 10 * int(std::lround(std::lerp(easiest, hardest, difficulty) / 10));
}

} // namespace tf
