#include "model/games/evopawness/search.h"

#include "model/games/evopawness/referee.h"

namespace tf::evopawness {
namespace {

using Bound = TranspositionTable::Bound;

qint64 expectedNodes(const Thinking &thinking, int depthLimit)
{
    constexpr qint64 nodesPerMillisecond = 4000;
    const qint64 nodesToLimit = qint64{1} << std::min(3 * depthLimit, 60);
    return std::min(nodesToLimit, thinking.expectedNodes(nodesPerMillisecond));
}

bool settles(const TranspositionTable::Entry &entry, Score alpha, Score beta)
{
    return entry.bound == Bound::Exact || (entry.bound == Bound::Lower && entry.score >= beta)
           || (entry.bound == Bound::Upper && entry.score <= alpha);
}

Bound boundOf(Score score, Score alpha, Score beta)
{
    if (score >= beta)
        return Bound::Lower;
    return score <= alpha ? Bound::Upper : Bound::Exact;
}

/// Plain moves far down the order are seldom best, so they get a shallower first look.
int reduction(Action action, int rank, int depth)
{
    if (action.type != Action::Type::Move || rank < 3 || depth < 3)
        return 0;
    return rank >= 8 && depth >= 5 ? 2 : 1;
}

} // namespace

Search::Search(const Rules &rules, const Thinking &thinking, int depthLimit)
    : m_rules(rules), m_depthLimit(depthLimit), m_budget(thinking), m_evaluate(rules),
      m_table(expectedNodes(thinking, depthLimit))
{}

Decision<Action> Search::bestOf(const Board &board, ActionList actions)
{
    m_rootTurn = board.turn;
    m_order.sort(actions, board, std::nullopt);
    const int depthLimit = actions.size() == 1 ? 1 : m_depthLimit;
    Score score = m_evaluate(board);
    for (int depth = 1; depth <= depthLimit && !m_budget.isSpent(); ++depth) {
        score = promoteBest(board, actions, depth).value_or(score);
        if (std::abs(score) >= decidedScore)
            break;
    }
    return {actions.first(), Evaluation::utility(score), nodes()};
}

Score Search::scoreOf(const Board &board, Action action)
{
    m_rootTurn = board.turn;
    return searchAction(board, action, 0, m_depthLimit, {});
}

/// Brings the best action to the front. An unfinished pass still counts: it began with the old
/// best.
std::optional<Score> Search::promoteBest(const Board &board, ActionList &actions, int depth)
{
    std::optional<Score> best;
    for (int rank = 0; rank < actions.size(); ++rank) {
        const Window window{.alpha = best.value_or(-winScore)};
        const Score score = searchAction(board, actions[rank], rank, depth, window);
        if (m_budget.isSpent())
            break;
        if (score > window.alpha) {
            best = score;
            std::rotate(actions.begin(), actions.begin() + rank, actions.begin() + rank + 1);
        }
    }
    return best;
}

Score Search::search(const Board &board, int depth, Window window)
{
    if (depth <= 0)
        return searchKills(board, window);
    if (!m_budget.spend())
        return 0;
    if (const auto score = finalScore(board))
        return *score;

    const std::uint64_t key = TranspositionTable::keyOf(board);
    const auto *known = m_table.find(key);
    if (known && known->depth >= depth && settles(*known, window.alpha, window.beta))
        return known->score;

    Action best = known ? known->best : Action{};
    const Score score = searchActions(board, depth, window, best);
    if (!m_budget.isSpent()) {
        m_table.store({key, best, std::int16_t(score), std::int8_t(depth),
                       boundOf(score, window.alpha, window.beta)});
    }
    return score;
}

/// Tries `best` first, and leaves the best action in it.
Score Search::searchActions(const Board &board, int depth, Window window, Action &best)
{
    ActionList actions = board.legalActions(m_rules);
    m_order.sort(actions, board, best);
    Score bestScore = -winScore;
    for (int rank = 0; rank < actions.size() && !m_budget.isSpent(); ++rank) {
        const Score score = searchAction(board, actions[rank], rank, depth, window);
        bestScore = std::max(bestScore, score);
        if (score <= window.alpha)
            continue;
        window.alpha = score;
        best = actions[rank];
        if (score >= window.beta) {
            m_order.reward(best, depth);
            break;
        }
    }
    return bestScore;
}

/// Principal-variation search: after the first action, a cheap proof that this one is no better.
Score Search::searchAction(const Board &board, Action action, int rank, int depth, Window window)
{
    const Board next = imagine(board, m_rules, action);
    if (rank > 0) {
        const int skipped = reduction(action, rank, depth);
        const Score probe = -search(next, depth - 1 - skipped, window.narrowed().forOpponent());
        if (probe <= window.alpha || (skipped == 0 && probe >= window.beta))
            return probe;
    }
    return -search(next, depth - 1, window.forOpponent());
}

/// Plays out the killing blows, so that no board is judged with a piece about to fall.
Score Search::searchKills(const Board &board, Window window)
{
    m_budget.spend();
    if (const auto score = finalScore(board))
        return *score;
    Score best = m_evaluate(board);
    for (const Piece &victim : board.army(1 - board.toMove())) {
        if (best >= window.beta || m_budget.isSpent())
            break;
        // An attacker stays put, so it makes no difference which one kills.
        const auto army = board.army(board.toMove());
        const auto killer = std::ranges::find_if(army, [&](const Piece &piece) {
            return piece.isAlive() && piece.isActive && piece.figures.atk >= victim.figures.hp
                   && reachOf(piece).contains(victim.square);
        });
        if (killer == army.end())
            continue;
        window.alpha = std::max(window.alpha, best);
        const Board next = imagine(board, m_rules, Action::attack(killer->square, victim.square));
        best = std::max(best, -searchKills(next, window.forOpponent()));
    }
    return best;
}

std::optional<Score> Search::finalScore(const Board &board) const
{
    // Only the seat that has just been attacked can have lost.
    if (board.quiet == 0 && board.hasLost(board.toMove()))
        return board.turn - m_rootTurn - winScore;
    return board.isDrawn(m_rules) ? std::optional(0) : std::nullopt;
}

} // namespace tf::evopawness
