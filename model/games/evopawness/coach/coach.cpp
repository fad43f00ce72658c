#include "model/games/evopawness/coach/coach.h"

#include "model/base/text.h"
#include "model/games/evopawness/coach/chances.h"
#include "model/games/evopawness/coach/reasons.h"
#include "model/games/evopawness/rules/action_applier.h"
#include "model/games/evopawness/rules/notation.h"
#include "model/games/evopawness/rules/refusal.h"
#include "model/games/evopawness/rules/state.h"
#include "model/games/evopawness/rules/wording.h"

namespace tf::evopawness {
namespace {

/// Given a time, a hint takes so many nodes instead, and so does a review before it faults an
/// action. The two then agree.
constexpr qint64 nodesOfAdvice = 400'000;

Thinking forAdvice(const Thinking &thinking)
{
    return thinking.nodes ? thinking : Thinking{.nodes = nodesOfAdvice, .stop = thinking.stop};
}

double blacksChance(const Board &board, Score score)
{
    return chanceOf(board.toMove() == black ? score : -score);
}

Analysis analyse(const View &view, const Thinking &thinking)
{
    return Engine(view.rules).analyse(view.board, view.board.legalActions(view.rules), thinking);
}

double blacksQuickChance(const View &view, qint64 nodes = 3000)
{
    if (view.board.isOver(view.rules))
        return 0.5 + (int(view.board.hasLost(white)) - int(view.board.hasLost(black))) / 2.0;
    return blacksChance(view.board, analyse(view, {.nodes = nodes}).score);
}

QList<Mark> marksOfAction(Action action)
{
    if (action.type == Action::Type::Pass)
        return {};
    if (action.to != Square::None)
        return {{.place = int(action.to), .from = int(action.from)}};
    return {{.place = int(action.from),
             .label = action.type == Action::Type::Activate ? Tr::tr("Activate")
                                                            : capitalized(kindName(action.into))}};
}

/// A forced end is played out, where the search has kept only its beginning.
QStringList actionsOf(const Analysis &analysis, const View &view)
{
    const int plies = isDecided(analysis.score) ? winScore - std::abs(analysis.score) : 0;
    QStringList actions;
    View ahead = view;
    for (int ply = 0;
         ply < std::max(plies, int(analysis.line.size())) && !ahead.board.isOver(view.rules);
         ++ply) {
        const Action action = ply < std::ssize(analysis.line)
                                  ? analysis.line[ply]
                                  : analyse(ahead, {.nodes = 5000}).best;
        actions << actionText(action);
        ahead.board = boardAfter(ahead.board, view.rules, action);
    }
    return actions;
}

Hint hintFrom(const Analysis &analysis, const View &view)
{
    const QStringList line = actionsOf(analysis, view);
    const QString reason = reasonFor(analysis, view.board, view.rules);
    return {actionText(analysis.best),
            analysis.score >= decidedScore && line.size() > 1 ? reason + ": " + line.join(u' ')
                                                              : reason,
            marksOfAction(analysis.best), line};
}

Judgement judgeWith(const View &view, Action action, const Thinking &thinking, qint64 &nodes)
{
    const Analysis best = analyse(view, thinking);
    const Analysis own =
        best.best == action
            ? best
            : Engine(view.rules).analyse(view.board, {action}, thinking, best.depth);
    nodes = best.nodes;
    if (own.score >= best.score)
        return {hintFrom(own, view)};

    // A win left on the board is a blunder even where another still follows.
    const double loss = std::max(chanceOf(best.score) - chanceOf(own.score),
                                 best.score == winScore - 1 ? blunderLoss : 0);
    return {hintFrom(best, view), loss, gradeOf(loss), actionsOf(own, view)};
}

Line lineFrom(const Analysis &analysis, const Board &board)
{
    const QString leader = sideName(analysis.score >= 0 ? board.toMove() : 1 - board.toMove());
    const Score lead = std::abs(analysis.score);
    Line line{.outlook =
                  isDecided(lead)
                      ? Tr::tr("%1 wins in %2").arg(leader).arg((winScore - lead + 1) / 2)
                      : QString("%1 %2").arg(leader, percentText(std::min(chanceOf(lead), 0.99))),
              .depth = analysis.depth};
    for (const Action action : analysis.line)
        line.actions << actionText(action);
    return line;
}

QList<Mark> threatsOn(const Board &board)
{
    QList<Mark> marks;
    for (const Piece &piece : board.pieces) {
        const Piece *attacker = board.attackerOf(piece);
        if (const int blow = attacker ? attacker->figures.atk : 0; blow > 0)
            marks << Mark{.kind = Mark::Kind::Danger,
                          .place = int(piece.square),
                          .label =
                              blow >= piece.figures.hp ? Tr::tr("Can die") : signedText(-blow, 0)};
    }
    return marks;
}

} // namespace

Expected<Action> EvoPawnessCoach::parse(const View &view, const QString &text)
{
    return parseLegalAction(text, view.board, view.rules);
}

Hint EvoPawnessCoach::hint(const View &view, const Thinking &thinking)
{
    return hintFrom(analyse(view, forAdvice(thinking)), view);
}

Judgement EvoPawnessCoach::judge(const View &view, Action action, const Thinking &thinking)
{
    Thinking half = thinking;
    half.time /= 2;
    qint64 nodes = 0;
    Judgement quick = judgeWith(view, action, half, nodes);
    if (thinking.nodes || quick.grade < Grade::Inaccuracy || nodes > nodesOfAdvice)
        return quick;
    return judgeWith(view, action, forAdvice(thinking), nodes);
}

QList<Mark> EvoPawnessCoach::marksOf(const View &, Action action)
{
    return marksOfAction(action);
}

void EvoPawnessCoach::findLines(const View &view, int count, const Thinking &thinking,
                                const LinesReport &report)
{
    Engine(view.rules).rank(view.board, count, thinking, [&](const std::vector<Analysis> &best) {
        QList<Line> lines;
        for (const Analysis &analysis : best)
            lines << lineFrom(analysis, view.board);
        report(lines);
    });
}

Survey EvoPawnessCoach::survey(const View &view, const Thinking &thinking)
{
    if (view.board.isOver(view.rules))
        return {};
    const Analysis analysis = analyse(view, thinking);
    return {threatsOn(view.board),
            Tr::tr("Best line: %1").arg(lineFrom(analysis, view.board).actions.join("  ")),
            blacksChance(view.board, analysis.steadyScore), true};
}

QList<Gauge> EvoPawnessCoach::gauges(const View &view)
{
    const double chance = blacksQuickChance(view, 25'000);
    return {{Tr::tr("Winning chances"), {chance, 1 - chance}}};
}

double EvoPawnessCoach::chanceAmong(Level level, const View &view, int seat, double chance)
{
    return chanceAtLevel(level, view.board, seat, chance);
}

/// Compares the runes that came with those that other dice would have brought.
QList<double> EvoPawnessCoach::luck(const View &before, Action action, const View &after)
{
    const bool takesARune = action.type == Action::Type::Move && before.board.runeAt(action.to);
    const bool bringsAWave = after.board.turn % before.rules.runePeriod == 0;
    if (before.rules.runes != RuneMode::Random || !(takesARune || bringsAWave))
        return {};
    constexpr int trials = 24;
    double gain = blacksQuickChance(after);
    for (int trial = 0; trial < trials; ++trial) {
        State other{before.rules, before.board,
                    Dice(Random(trial).branch(before.board.turn).next())};
        other.apply(action);
        gain -= blacksQuickChance(other.view()) / trials;
    }
    return {gain, -gain};
}

QString EvoPawnessCoach::luckText(double luck)
{
    return Tr::tr("%1% in winning chances, from runes").arg(signedText(100 * luck, 0));
}

} // namespace tf::evopawness
