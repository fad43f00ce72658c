#include "model/games/evopawness/coach/analyst.h"

#include "model/games/evopawness/coach/chances.h"
#include "model/games/evopawness/coach/material.h"
#include "model/games/evopawness/rules/action_applier.h"

namespace tf::evopawness {

Thinking Effort::until(double share)
{
    Thinking part{.stop = m_whole.stop};
    part.time = std::chrono::floor<std::chrono::milliseconds>(
        m_whole.time * share - (std::chrono::steady_clock::now() - m_start));
    if (m_whole.nodes)
        part.nodes = std::max<qint64>(1, qint64(double(*m_whole.nodes) * (share - m_given)));
    m_given = share;
    return part;
}

Analyst::Analyst(const Rules &rules, qint64 nodes)
    : m_rules(rules), m_evaluation(rules), m_selfTaught{PolicyPrior::networkFor(rules)},
      m_table(nodes)
{}

Search Analyst::searchWith(const Thinking &thinking)
{
    return {m_rules, m_evaluation, m_table, thinking, m_selfTaught};
}

Analysis Analyst::bestOf(const Board &board, const ActionList &actions, const Thinking &thinking)
{
    Analysis analysis{searchWith(thinking).bestOf(board, actions, Search::deepest)};
    if (analysis.depth <= 1)
        analysis = {searchWith({.nodes = 100'000}).bestOf(board, actions, 1)};
    analysis.line = {analysis.best};
    return analysis;
}

Advice Analyst::advise(const Board &board, ActionList actions, Effort &effort)
{
    Analysis analysis = bestOf(board, actions, effort.until(0.92));
    const Score score = analysis.score;
    const auto dropsAPiece = [&](Action action) {
        return pieceDroppedBy(action, board, m_rules).has_value();
    };
    if (chanceOf(score, board, m_rules) < hopeless && dropsAPiece(analysis.best)) {
        actions.removeIf(dropsAPiece);
        if (!actions.isEmpty())
            analysis = bestOf(board, actions, effort.until(0.97));
    }
    lengthen(analysis, board, effort.until(1));
    return {score, analysis};
}

std::optional<Analysis> Analyst::threat(const Board &board, const Thinking &thinking)
{
    const Board passed = boardAfter(board, m_rules, Action());
    if (passed.isOver(m_rules))
        return std::nullopt;
    return bestOf(passed, passed.legalActions(m_rules), thinking);
}

void Analyst::lengthen(Analysis &analysis, Board board, const Thinking &thinking)
{
    const std::size_t length = lineLengthFor(analysis.score);
    Search search = searchWith(thinking);
    for (const Action action : analysis.line)
        board = boardAfter(board, m_rules, action);
    while (analysis.line.size() < length && !board.isOver(m_rules)) {
        const ActionList actions = board.legalActions(m_rules);
        Action next = m_table.find(TranspositionTable::keyOf(board, m_rules)).best;
        if (!actions.contains(next)) {
            const int left = int(length - analysis.line.size());
            next = search.bestOf(board, actions, isDecided(analysis.score) ? left : 3).best;
            if (search.isSpent())
                return;
        }
        analysis.line.push_back(next);
        board = boardAfter(board, m_rules, next);
    }
}

std::size_t lineLengthFor(Score score)
{
    constexpr int usual = 8;
    return std::size_t(std::max(usual, isDecided(score) ? winScore - std::abs(score) : 0));
}

} // namespace tf::evopawness
