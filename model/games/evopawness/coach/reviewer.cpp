#include "model/games/evopawness/coach/reviewer.h"

#include "model/games/evopawness/coach/chances.h"
#include "model/games/evopawness/coach/faults.h"
#include "model/games/evopawness/coach/material.h"
#include "model/games/evopawness/coach/reasons.h"
#include "model/games/evopawness/rules/action_applier.h"

namespace tf::evopawness {
namespace {

/// The same score for the other seat, with any forced end so many actions further off.
Score turnedRound(Score score, int plies)
{
    if (!isDecided(score))
        return -score;
    return score > 0 ? plies - score : -plies - score;
}

} // namespace

bool BackwardReviewer::involvesLuck(const View &view, Action action)
{
    const auto &[rules, board] = view;
    return (action.type == Action::Type::Move && board.runeAt(action.to) == Bonus::Unknown)
           || (rules.runes == RuneMode::Random && (board.turn + 1) % rules.runePeriod == 0);
}

Conclusion BackwardReviewer::study(const View &view, std::optional<Action> action,
                                   const Thinking &thinking)
{
    const auto &[rules, board] = view;
    Effort effort(thinking);
    Study study{board, action, m_analyst.threat(board, effort.until(0.03))};
    ActionList others = board.legalActions(rules);
    if (action) {
        others.removeOne(*action);
        if (involvesLuck(view, *action) || boardAfter(board, rules, *action).isOver(rules)) {
            study.own = m_analyst.bestOf(board, {*action}, effort.until(0.4));
            m_analyst.lengthen(*study.own, board, effort.until(0.43));
        }
    }
    if (!others.isEmpty())
        study.others = m_analyst.advise(board, others, effort);
    return [this, study] { return conclude(study); };
}

Judgement BackwardReviewer::conclude(const Study &study)
{
    const Rules &rules = m_analyst.rules();
    const Board &board = study.board;
    if (!study.action) {
        m_next = *study.others;
        return {.before = chancesOf(m_next.score, board)};
    }

    const Analysis own = study.own ? *study.own : inHindsight(*study.action);
    const Advice other = study.others.value_or(Advice{own.score, own});
    const Score score = std::max(own.score, other.score);
    Judgement judgement{
        .before = chancesOf(score, board),
        .after = chancesOf(turnedRound(own.score, -1), boardAfter(board, rules, own.best))};
    const double before = judgement.before[board.toMove()];
    const double after = judgement.after[board.toMove()];

    // Once a game is decided its chances hardly move, but to drop a piece is still a fault.
    const bool isOverAllTheSame = before < hopeless || (after > 1 - hopeless && own.score < score);
    const bool isSlip = isOverAllTheSame && after < before && pieceDroppedBy(own.best, board, rules)
                        && !pieceDroppedBy(other.analysis.best, board, rules);
    const bool isBest = !isSlip && own.score >= other.analysis.score;
    m_next = {score, isBest ? own : other.analysis};
    judgement.best = hintFrom(m_next.analysis, study.threat, board, rules);
    if (isBest)
        return judgement;

    judgement.loss = std::max(0.0, before - after);
    // A win left on the board is a blunder even where another still follows.
    judgement.grade = score == winScore - 1 ? Grade::Blunder
                                            : std::max(gradeOf(judgement.loss),
                                                       isSlip ? Grade::Inaccuracy : Grade::Good);
    judgement.punishment = textOf(own.line);
    if (isSlip && score != winScore - 1)
        judgement.reason = reasonForSlip(own.best, before < hopeless, board, rules);
    else if (judgement.grade >= Grade::Inaccuracy)
        judgement.reason = reasonForFault(own.line, other.analysis.line, board, rules);
    return judgement;
}

Analysis BackwardReviewer::inHindsight(Action action) const
{
    Analysis analysis{{action, turnedRound(m_next.score, 1)}};
    analysis.line = m_next.analysis.line;
    analysis.line.insert(analysis.line.begin(), action);
    analysis.line.resize(std::min(analysis.line.size(), lineLengthFor(analysis.score)));
    return analysis;
}

QList<double> BackwardReviewer::chancesOf(Score score, const Board &board) const
{
    const double chance = chanceOf(score, board, m_analyst.rules());
    return board.toMove() == black ? QList{chance, 1 - chance} : QList{1 - chance, chance};
}

} // namespace tf::evopawness
