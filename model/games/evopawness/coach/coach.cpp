#include "model/games/evopawness/coach/coach.h"

#include "model/base/text.h"
#include "model/games/evopawness/coach/chances.h"
#include "model/games/evopawness/coach/ideas.h"
#include "model/games/evopawness/coach/reasons.h"
#include "model/games/evopawness/rules/action_applier.h"
#include "model/games/evopawness/rules/refusal.h"
#include "model/games/evopawness/rules/wording.h"

namespace tf::evopawness {
namespace {

/// Given a time, a hint takes so many nodes instead, so that it is the same whenever it is asked
/// for.
constexpr qint64 nodesOfHint = 200'000;
constexpr qint64 nodesInAMillisecond = 2000;

double blacksChance(const View &view, Score score)
{
    const double chance = chanceOf(score, view.board, view.rules);
    return view.board.toMove() == black ? chance : 1 - chance;
}

Analysis analyse(const View &view, const Thinking &thinking)
{
    return Engine::strongest(view.rules)
        .analyse(view.board, view.board.legalActions(view.rules), thinking);
}

Line lineFrom(const Analysis &analysis, const View &view)
{
    const auto &[rules, board] = view;
    const double chance = chanceOf(analysis.score, board, rules);
    const QString leader = sideName(analysis.score >= 0 ? board.toMove() : 1 - board.toMove());
    const Score lead = std::abs(analysis.score);
    return {textOf(analysis.line),
            isDecided(lead)
                ? Tr::tr("%1 wins in %2").arg(leader).arg((winScore - lead + 1) / 2)
                : QString("%1 %2").arg(leader, percentText(std::max(chance, 1 - chance))),
            analysis.depth};
}

QList<Mark> threatsOn(const Board &board)
{
    QList<Mark> marks;
    for (const Piece &piece : board.pieces) {
        const Piece *attacker = board.attackerOf(piece);
        if (const int blow = attacker ? board.blowOf(*attacker, piece) : 0; blow > 0)
            marks << Mark{.kind = Mark::Kind::Danger,
                          .place = int(piece.square),
                          .label =
                              blow >= piece.figures.hp ? Tr::tr("Can die") : signedText(-blow, 0)};
    }
    return marks;
}

} // namespace

QList<Idea> EvoPawnessCoach::ideas()
{
    return allIdeas();
}

Expected<Action> EvoPawnessCoach::parse(const View &view, const QString &text)
{
    return parseLegalAction(text, view.board, view.rules);
}

Hint EvoPawnessCoach::hint(const View &view, const Thinking &thinking)
{
    const auto &[rules, board] = view;
    const qint64 nodes = thinking.nodes.value_or(nodesOfHint);
    Analyst analyst(rules, nodes);
    Effort effort(Thinking{.nodes = nodes, .stop = thinking.stop});
    const auto threat = analyst.threat(board, effort.until(0.03));
    const Advice advice = analyst.advise(board, board.legalActions(rules), effort);
    return hintFrom(advice.analysis, threat, board, rules);
}

/// As the review of a game that has stopped after this action.
Judgement EvoPawnessCoach::judge(const View &view, Action action, const Thinking &thinking)
{
    BackwardReviewer reviewer(view.rules, thinking.expectedNodes(nodesInAMillisecond));
    Effort effort(thinking);
    const View next{view.rules, boardAfter(view.board, view.rules, action)};
    if (!BackwardReviewer::involvesLuck(view, action) && !next.board.isOver(next.rules))
        reviewer.study(next, std::nullopt, effort.until(0.5))();
    return reviewer.study(view, action, effort.until(1))();
}

QList<Mark> EvoPawnessCoach::marksOf(const View &, Action action)
{
    return marksOfAction(action);
}

void EvoPawnessCoach::findLines(const View &view, int count, const Thinking &thinking,
                                const LinesReport &report)
{
    Engine::strongest(view.rules)
        .rank(view.board, count, thinking, [&](const std::vector<Analysis> &best) {
            QList<Line> lines;
            for (const Analysis &analysis : best)
                lines << lineFrom(analysis, view);
            report(lines);
        });
}

Survey EvoPawnessCoach::survey(const View &view, const Thinking &thinking)
{
    if (view.board.isOver(view.rules))
        return {};
    const Analysis analysis = analyse(view, thinking);
    return {threatsOn(view.board), Tr::tr("Best line: %1").arg(textOf(analysis.line).join("  ")),
            blacksChance(view, analysis.steadyScore), true};
}

QList<Gauge> EvoPawnessCoach::gauges(const View &view)
{
    const double chance = blacksChance(
        view, view.board.isOver(view.rules) ? 0 : analyse(view, {.nodes = 8000}).score);
    return {{Tr::tr("Winning chances"), {chance, 1 - chance}}};
}

double EvoPawnessCoach::chanceAmong(Level level, const View &view, int seat, double chance)
{
    return chanceAtLevel(level, view.board, seat, chance);
}

QString EvoPawnessCoach::luckText(double luck)
{
    return Tr::tr("%1% in winning chances, from runes").arg(signedText(100 * luck, 0));
}

} // namespace tf::evopawness
