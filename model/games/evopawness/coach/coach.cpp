#include "model/games/evopawness/coach/coach.h"

#include "model/core/text.h"
#include "model/games/evopawness/coach/reasons.h"
#include "model/games/evopawness/rules/notation.h"
#include "model/games/evopawness/rules/refusal.h"
#include "model/games/evopawness/rules/state.h"
#include "model/games/evopawness/rules/wording.h"

namespace tf::evopawness {
namespace {

double chanceOf(Score score)
{
    return (1 + Evaluation::utility(score)) / 2;
}

double blacksChance(const Board &board, Score score)
{
    return chanceOf(board.toMove() == black ? score : -score);
}

Analysis analyse(const View &view, const Thinking &thinking)
{
    return Engine(view.rules).analyse(view.board, view.board.legalActions(view.rules), thinking);
}

double blacksChanceAtAGlance(const View &view, qint64 nodes = 3000)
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

Hint hintFrom(const Analysis &analysis, const View &view)
{
    return {actionText(analysis.best), reasonFor(analysis, view.board, view.rules),
            marksOfAction(analysis.best)};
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
        int blow = 0;
        for (const Piece &enemy : board.army(1 - piece.seat)) {
            if (piece.isAlive() && enemy.isAlive() && enemy.isActive
                && reachOf(enemy).contains(piece.square))
                blow = std::max<int>(blow, enemy.figures.atk);
        }
        if (blow > 0)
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
    return hintFrom(analyse(view, thinking), view);
}

Judgement EvoPawnessCoach::judge(const View &view, Action action, const Thinking &thinking)
{
    Thinking half = thinking;
    half.time /= 2;
    const Analysis best = analyse(view, half);
    const Analysis own = best.best == action
                             ? best
                             : Engine(view.rules).analyse(view.board, {action}, half, best.depth);
    if (own.score >= best.score)
        return {hintFrom(own, view)};
    // A win left on the board is a blunder even where another still follows.
    const double loss = std::max(chanceOf(best.score) - chanceOf(own.score),
                                 best.score == winScore - 1 ? blunderLoss : 0);
    return {hintFrom(best, view), loss, gradeOf(loss)};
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
            blacksChance(view.board, analysis.score), true};
}

QList<Gauge> EvoPawnessCoach::gauges(const View &view)
{
    const double chance = blacksChanceAtAGlance(view, 25'000);
    return {{Tr::tr("Winning chances"), {chance, 1 - chance}}};
}

/// Compares the runes that came with those that other dice would have brought.
QList<double> EvoPawnessCoach::luck(const View &before, Action action, const View &after)
{
    const bool takesARune = action.type == Action::Type::Move && before.board.runeAt(action.to);
    const bool bringsAWave = after.board.turn % before.rules.runePeriod == 0;
    if (before.rules.runes != RuneMode::Random || !(takesARune || bringsAWave))
        return {};
    constexpr int trials = 24;
    double gain = blacksChanceAtAGlance(after);
    for (int trial = 0; trial < trials; ++trial) {
        State other{before.rules, before.board,
                    Dice(Random(trial).branch(before.board.turn).next())};
        other.apply(action);
        gain -= blacksChanceAtAGlance(other.view()) / trials;
    }
    return {gain, -gain};
}

QString EvoPawnessCoach::luckText(double luck)
{
    return Tr::tr("%1% in winning chances, from runes").arg(signedText(100 * luck, 0));
}

} // namespace tf::evopawness
