#include "model/games/evopawness/puzzler.h"

#include "model/core/game_adapter.h"
#include "model/games/evopawness/coach/ideas.h"
#include "model/games/evopawness/evopawness.h"
#include "model/games/evopawness/puzzles/finder.h"
#include "model/games/evopawness/rules/action_applier.h"
#include "model/games/evopawness/rules/codec.h"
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

/// A failure that the rival's answer shows, with an arrow for that answer.
Verdict refutedBy(Action answer, const View &view, const QString &moral)
{
    State state{view.rules, view.board};
    QStringList story{
        Tr::tr("%1 answers %2.").arg(sideName(view.board.toMove()), actionText(answer))};
    for (const Event &event : state.apply(answer))
        story << eventText(event);
    story << (state.board.hasLost(1 - view.board.toMove())
                  ? Tr::tr("%1 wins.").arg(sideName(view.board.toMove()))
                  : moral);
    story.removeAll(QString());
    Verdict verdict{Verdict::State::Failed, story.join(u' ')};
    if (answer.to != Square::None)
        verdict.marks << Mark{Mark::Kind::Danger, int(answer.to), int(answer.from)};
    else if (answer.from != Square::None)
        verdict.marks << Mark{Mark::Kind::Danger, int(answer.from)};
    return verdict;
}

Verdict missedWin(const View &view, int left, Solver &solver)
{
    const auto &[rules, board] = view;
    const int rival = board.toMove();
    if (left <= 0)
        return {
            Verdict::State::Failed,
            Tr::tr(
                "That was your last action, and %1 still has a king with %2 HP and another piece.")
                .arg(sideName(rival))
                .arg(board.king(rival).figures.hp)};
    const Action defence = solver.bestDefence(board, left);
    const Board next = boardAfter(board, rules, defence);
    return refutedBy(defence, view,
                     left < 3 && solver.quickestWin(next, left + 1)
                         ? Tr::tr("A win would come one action too late.")
                         : Tr::tr("The king has %1 HP, and nothing wins in the %n action(s) left.",
                                  nullptr, left)
                               .arg(next.king(rival).figures.hp));
}

Verdict missedCapture(const Problem &problem, const View &view, int left, Solver &solver)
{
    const auto &[rules, board] = view;
    if (left > 0)
        return refutedBy(solver.bestDefence(board, left), view,
                         Tr::tr("No piece can be won in the %n action(s) left.", nullptr, left));
    const auto evolvedOn = [rival = board.toMove()](const Board &each) {
        return std::ranges::count_if(each.army(rival), [](const Piece &piece) {
            return piece.isAlive() && isEvolved(piece);
        });
    };
    if (evolvedOn(board) < evolvedOn(problem.board)) {
        const ActionList wins = Solver(rules).winningActions(board, 1);
        if (!wins.isEmpty())
            return refutedBy(wins.first(), view, {});
        for (const Piece &piece : board.army(1 - board.toMove())) {
            if (const Piece *killer = board.killerOf(piece); killer && isEvolved(piece))
                return refutedBy(Action::attack(killer->square, piece.square), view,
                                 Tr::tr("So that is only a trade."));
        }
    }
    return {Verdict::State::Failed,
            Tr::tr("That was your last action, and you are not an evolved piece up.")};
}

Verdict judgeDefence(const Problem &problem, const View &view, Solver &solver)
{
    const QString rival = sideName(view.board.toMove());
    const auto length = solver.quickestWin(view.board, problem.in);
    if (!length)
        return {Verdict::State::Solved, Tr::tr("That was the only answer to the threat of %1.")
                                            .arg(actionText(problem.attack(solver).front()))};
    const QString now = Tr::tr("That wins a piece.");
    const QString next = problem.isForAPiece()
                             ? Tr::tr("Whatever you do, %1 wins a piece with the next action.")
                             : Tr::tr("Whatever you do, %1 wins in %n more.", nullptr, *length - 1);
    return refutedBy(solver.winningActions(view.board, *length).first(), view,
                     *length == 1 ? now : next.arg(rival));
}

/// What a player who knows the default rules would get wrong.
QStringList differencesOf(const Rules &rules, const Rules &usual)
{
    QStringList found;
    if (const Figures king = rules.figuresOf(Kind::King); king != usual.figuresOf(Kind::King))
        found << Tr::tr("kings have STEP %1 and ATK %2").arg(king.step).arg(king.atk);
    if (rules.evolveHeals != usual.evolveHeals)
        found << Tr::tr("evolving heals");
    for (const Kind kind : evolvedKinds) {
        const Figures gain = rules.figuresOf(kind);
        if (gain == usual.figuresOf(kind))
            continue;
        const QString atk = Tr::tr("a new %1 gains %2 ATK").arg(kindName(kind)).arg(gain.atk);
        found << (gain.hp == 0 ? atk : Tr::tr("%1 and %2 HP").arg(atk).arg(gain.hp));
    }
    if (rules.maximum != usual.maximum)
        found << Tr::tr("ATK stops at %1").arg(rules.maximum.atk);
    if (rules.runeBonus != usual.runeBonus)
        found << Tr::tr("a rune adds %1 HP or %2 ATK")
                     .arg(rules.runeBonus.hp)
                     .arg(rules.runeBonus.atk);
    if (rules.runes != usual.runes)
        found << (rules.runes == RuneMode::Off ? Tr::tr("no runes fall")
                                               : Tr::tr("runes fall on a5, e5 and i5"));
    return found;
}

class ProblemPuzzler final : public Puzzler
{
public:
    QList<Puzzle> find(const Game &game, Seed seed,
                       const std::function<void(int, int)> &onProgress) const override
    {
        constexpr int usualCount = 220;
        return findPuzzles(game, {}, usualCount, seed, onProgress);
    }

    QList<Puzzle> findMore(const Game &game, const QList<Puzzle> &known, int count, Seed seed,
                           const std::function<void(int, int)> &onProgress) const override
    {
        return findPuzzles(game, known, count, seed, onProgress);
    }

    Status prove(const Puzzle &puzzle, const SeatView &) const override
    {
        const auto problem = problemOf(puzzle);
        if (!problem)
            return problem.error();
        Solver solver = problem->solver();
        return problem->prove(solver);
    }

    QString task(const Puzzle &puzzle) const override
    {
        const int in = puzzle.in;
        const QString rival = sideName(1 - puzzle.seat());
        const std::array tasks{
            Tr::tr("Win in %n action(s), against any defence: kill the king, or all the other "
                   "pieces.",
                   nullptr, in),
            Tr::tr("Win a piece in %n action(s): kill a knight, rook, bishop or queen, without "
                   "losing one in return.",
                   nullptr, in),
            Tr::tr("%1 threatens to win in %n action(s). Find the only defence.", nullptr, in)
                .arg(rival),
            Tr::tr("%1 threatens to win one of your evolved pieces in %n action(s). Find the only "
                   "action that saves it, or gets one in return.",
                   nullptr, in)
                .arg(rival)};
        return Tr::tr("You play %1.").arg(sideName(puzzle.seat())) + u' '
               + tasks.at(std::size_t(goalWithId(puzzle.goal).value_or(Goal::Win)));
    }

    QString summary(const Puzzle &puzzle) const override
    {
        const std::array forms{Tr::tr("Win in %1"), Tr::tr("Win a piece in %1"),
                               Tr::tr("Stop a win in %1"), Tr::tr("Stop a capture in %1")};
        return forms.at(std::size_t(goalWithId(puzzle.goal).value_or(Goal::Win))).arg(puzzle.in);
    }

    QString variation(const Puzzle &puzzle) const override
    {
        const RuleSchema &schema = puzzle.game->schema;
        if (puzzle.rules == schema.defaults() || !schema.check(puzzle.rules))
            return {};
        const Preset *preset = schema.presetWith(puzzle.rules);
        const QStringList differences =
            differencesOf(Rules::from(puzzle.rules), Rules::from(schema.defaults()));
        if (differences.isEmpty())
            return Tr::tr("The rules are not the default ones.");
        return (preset ? Tr::tr("%1 rules").arg(preset->label) : Tr::tr("Changed rules")) + ": "
               + differences.join("; ") + u'.';
    }

    QJsonObject wholeStart(const Puzzle &puzzle) const override
    {
        if (!puzzle.game->schema.check(puzzle.rules))
            return puzzle.start;
        const auto problem = problemOf(puzzle);
        return problem ? QJsonObject{{"toMove", puzzle.seat()},
                                     {"view", encodeView({problem->rules, problem->board})}}
                       : puzzle.start;
    }

    QString ideaName(const Puzzle &puzzle) const override { return nameOfIdea(puzzle.idea); }

    QString reply(const Puzzle &puzzle, const SeatView &view, int played) const override
    {
        const Problem problem = *problemOf(puzzle);
        const int left = actionsLeft(puzzle, played);
        return problem.isDefence() || left <= 0
                   ? view.think({.nodes = puzzle.nodes}).action
                   : actionText(problem.solver().bestDefence(viewIn(view).board, left));
    }

    Verdict judge(const Puzzle &puzzle, const SeatView &view, int played,
                  const std::optional<Outcome> &outcome) const override
    {
        const int left = actionsLeft(puzzle, played);
        if (outcome && outcome->winner())
            return {outcome->winner() == puzzle.seat() && left >= 0 ? Verdict::State::Solved
                                                                    : Verdict::State::Failed,
                    outcome->reason};
        if (outcome)
            return {Verdict::State::Failed, Tr::tr("That lets the game end in a draw.")};
        const Problem problem = *problemOf(puzzle);
        const View &now = viewIn(view);
        Solver solver = problem.solver();
        if (problem.isDefence())
            return judgeDefence(problem, now, solver);
        if (solver.isLost(now.board, 0))
            return {Verdict::State::Solved, Tr::tr("You are a piece up.")};
        if (solver.isLost(now.board, left))
            return {.why = problem.isForAPiece()
                               ? Tr::tr("Right. Win the piece in %n more.", nullptr, left)
                               : Tr::tr("Right. Win in %n more.", nullptr, left)};
        return problem.isForAPiece() ? missedCapture(problem, now, left, solver)
                                     : missedWin(now, left, solver);
    }

    QString answer(const Puzzle &puzzle, const SeatView &view, int played) const override
    {
        const Problem problem = *problemOf(puzzle);
        Solver solver = problem.solver();
        const ActionList right =
            played == 0 ? problem.keys(solver)
                        : solver.winningActions(viewIn(view).board, actionsLeft(puzzle, played));
        return right.isEmpty() ? view.think({.nodes = 20'000}).action : actionText(right.first());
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
    return std::make_shared<ProblemPuzzler>();
}

} // namespace tf::evopawness
