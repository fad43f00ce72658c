#include "model/games/evopawness/puzzler.h"

#include "model/core/game_adapter.h"
#include "model/games/evopawness/coach/ideas.h"
#include "model/games/evopawness/evopawness.h"
#include "model/games/evopawness/puzzles/finder.h"
#include "model/games/evopawness/puzzles/solver.h"
#include "model/games/evopawness/rules/notation.h"
#include "model/games/evopawness/rules/wording.h"

namespace tf::evopawness {

namespace {

const View &viewIn(const SeatView &view)
{
    return ViewOf<EvoPawness>::unwrap(view);
}

/// The sides take turns, and the solver began.
int actionsLeft(const Puzzle &puzzle, int played)
{
    return puzzle.in - (played + 1) / 2;
}

QString whyItFails(const View &view, int left, Solver &solver)
{
    const auto &[rules, board] = view;
    const QString rival = sideName(board.toMove());
    if (board.isOver(rules))
        return Tr::tr("That lets the game end in a draw.");
    if (left <= 0)
        return Tr::
            tr("That was your last action, and %1 still has a king with %2 HP and another piece.")
                .arg(rival)
                .arg(board.king(board.toMove()).figures.hp);

    const Action defence = solver.bestDefence(board, left);
    State state{rules, board};
    QStringList story{Tr::tr("%1 answers %2.").arg(rival, actionText(defence))};
    for (const Event &event : state.apply(defence))
        story << eventText(event);
    story.removeAll(QString());
    if (state.board.hasLost(1 - board.toMove()))
        story << Tr::tr("%1 wins first.").arg(rival);
    else if (left < 3 && solver.quickestWin(state.board, left + 1))
        story << Tr::tr("You would still win, but one action too late.");
    else
        story << Tr::tr("The king has %1 HP, and nothing wins in the %n action(s) left.", nullptr,
                        left)
                     .arg(state.board.king(board.toMove()).figures.hp);
    return story.join(u' ');
}

class WinPuzzler final : public Puzzler
{
public:
    QList<Puzzle> find(const Game &game, Seed seed,
                       const std::function<void(int, int)> &onProgress) const override
    {
        return findPuzzles(game, seed, onProgress);
    }

    Status prove(const Puzzle &puzzle, const SeatView &first) const override
    {
        const auto &[rules, board] = viewIn(first);
        if (rules.runes == RuneMode::Random)
            return Error{Tr::tr("nothing can be proven with random runes")};
        Solver solver(rules);
        if (solver.quickestWin(board, puzzle.in) != puzzle.in)
            return Error{Tr::tr("the quickest forced win is not in %1").arg(puzzle.in)};
        if (solver.winningActions(board, puzzle.in).size() != 1)
            return Error{Tr::tr("more than one first action wins")};
        return {};
    }

    QString task(const Puzzle &puzzle) const override
    {
        return Tr::tr("You play %1. Win in %n action(s), against any defence: kill the king, or "
                      "all the other pieces.",
                      nullptr, puzzle.in)
            .arg(sideName(puzzle.seat()));
    }

    QString ideaName(const Puzzle &puzzle) const override { return nameOfIdea(puzzle.idea); }

    QString reply(const Puzzle &puzzle, const SeatView &view, int played) const override
    {
        const auto &[rules, board] = viewIn(view);
        return actionText(Solver(rules).bestDefence(board, actionsLeft(puzzle, played)));
    }

    Verdict judge(const Puzzle &puzzle, const SeatView &view, int played,
                  const std::optional<Outcome> &outcome) const override
    {
        const int left = actionsLeft(puzzle, played);
        if (outcome && outcome->winner())
            return {outcome->winner() == puzzle.seat() && left >= 0 ? Verdict::State::Solved
                                                                    : Verdict::State::Failed,
                    outcome->reason};
        Solver solver(viewIn(view).rules);
        if (solver.isLost(viewIn(view).board, left))
            return {.why = Tr::tr("Right. Win in %n more.", nullptr, left)};
        return {Verdict::State::Failed, whyItFails(viewIn(view), left, solver)};
    }

    QString answer(const Puzzle &puzzle, const SeatView &view, int played) const override
    {
        const auto &[rules, board] = viewIn(view);
        const ActionList winning = Solver(rules).winningActions(board, actionsLeft(puzzle, played));
        return winning.isEmpty() ? view.think({.nodes = 20'000}).action
                                 : actionText(winning.first());
    }

    Hint nudge(const Puzzle &, const SeatView &view, const QString &action) const override
    {
        const Square from = parseAction(action.toLower())->from;
        if (from == Square::None)
            return {.reason = Tr::tr("there is nothing to do but pass")};
        return {.reason =
                    Tr::tr("look at what the %1 on %2 can do")
                        .arg(kindName(viewIn(view).board.pieceAt(from)->kind), squareName(from)),
                .marks = {{.place = int(from)}}};
    }
};

} // namespace

std::shared_ptr<const Puzzler> makePuzzler()
{
    return std::make_shared<WinPuzzler>();
}

} // namespace tf::evopawness
