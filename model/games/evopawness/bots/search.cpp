#include "model/games/evopawness/bots/search.h"

#include "model/games/evopawness/rules/action_applier.h"

namespace tf::evopawness {
namespace {

using Bound = TranspositionTable::Bound;

/// The table counts a forced end from its own board, and the search from the root.
Score delayed(Score score, int plies)
{
    if (!isDecided(score))
        return score;
    return score > 0 ? score - plies : score + plies;
}

/// Each depth counts by about its square, so the mean is as steady in a deep search as in a shallow
/// one.
Score steadied(Score mean, Score latest, int depth)
{
    return isDecided(mean) || isDecided(latest) ? latest : mean + 3 * (latest - mean) / (depth + 2);
}

bool settles(Bound bound, Score score, Score alpha, Score beta)
{
    return bound == Bound::Exact || (bound == Bound::Lower && score >= beta)
           || (bound == Bound::Upper && score <= alpha);
}

Bound boundOf(Score score, Score alpha, Score beta)
{
    if (score >= beta)
        return Bound::Lower;
    return score <= alpha ? Bound::Upper : Bound::Exact;
}

/// Actions that surprise, or are far down the order, are seldom best, so they get a shallower first
/// look.
int reduction(const Candidate &candidate, int depth)
{
    const auto &[action, rank, surprise] = candidate;
    if (depth < 3)
        return 0;
    if (surprise)
        return std::clamp(int(*surprise * float(std::bit_width(unsigned(depth))) / 3), 0,
                          depth - 2);
    if (rank < 2)
        return 0;
    const int plies = (std::bit_width(unsigned(rank)) * std::bit_width(unsigned(depth)) + 1) / 4;
    return std::clamp(plies - (action.type == Action::Type::Move ? 0 : 1), 0, depth - 2);
}

bool isFarFetched(const Candidate &candidate, int depth)
{
    return candidate.rank >= 2 && candidate.surprise > float(3 + depth);
}

} // namespace

Search::Search(const Rules &rules, const Evaluation &evaluation, TranspositionTable &table,
               const Thinking &thinking, SecondOpinion selfTaught)
    : m_rules(rules), m_evaluate(evaluation), m_table(table), m_budget(thinking),
      m_priorsSay(selfTaught.say)
{
    if (selfTaught.network)
        m_prior.emplace(rules, *selfTaught.network);
}

Search::Result Search::bestOf(const Board &board, ActionList actions, int depthLimit,
                              const Bias &bias)
{
    m_rootTurn = board.turn;
    Result result{actions.first(), staticScore(board)};
    for (int depth = 1; depth <= depthLimit && !m_budget.isSpent(); ++depth) {
        if (const auto score = promoteBest(board, actions, depth, bias))
            result = {actions.first(), *score, depth, steadied(result.steadyScore, *score, depth)};
        // Pruning may hide a quicker end, so a forced one is looked at a little deeper than it
        // lies.
        if (isDecided(result.score) && depth > winScore - std::abs(result.score) + 2)
            break;
    }
    return result;
}

/// Brings the best action to the front. An unfinished pass still counts: it began with the old
/// best.
std::optional<Score> Search::promoteBest(const Board &board, ActionList &actions, int depth,
                                         const Bias &bias)
{
    std::optional<Score> best;
    for (int rank = 0; rank < actions.size(); ++rank) {
        Window window{.alpha = best.value_or(-winScore)};
        if (bias && !isDecided(window.alpha))
            window.alpha = std::clamp(window.alpha + bias(actions.first()) - bias(actions[rank]),
                                      -decidedScore, decidedScore - 1);
        const Score score = searchAction(board, {actions[rank], rank}, depth, window);
        if (m_budget.isSpent())
            break;
        if (score > window.alpha) {
            best = score;
            std::rotate(actions.begin(), actions.begin() + rank, actions.begin() + rank + 1);
        }
    }
    return best;
}

Score Search::search(const Board &board, int depth, Window window, Action previous)
{
    if (depth <= 0)
        return searchKills(board, window);
    if (!m_budget.spend())
        return 0;
    if (const auto score = finalScore(board))
        return *score;

    const std::uint64_t key = TranspositionTable::keyOf(board, m_rules);
    const TranspositionTable::Entry known = m_table.find(key);
    const Score knownScore = delayed(known.score, plyOf(board));
    if (known.depth >= depth && settles(known.bound, knownScore, window.alpha, window.beta))
        return knownScore;

    const Score guess = staticScore(board);
    if (const auto score = prune(board, guess, depth, window, previous))
        return *score;

    // A board that no shallower pass has met is probably of little interest.
    if (known.bound == Bound::None && depth >= 4)
        --depth;
    Action best = known.best;
    const Score score = searchActions(board, guess, depth, window, previous, best);
    if (!m_budget.isSpent())
        m_table.store(key, {best, std::int16_t(delayed(score, -plyOf(board))), std::int8_t(depth),
                            boundOf(score, window.alpha, window.beta)});
    return score;
}

/// A side that is far ahead, or still ahead after passing, needs no proof that it can stay so.
std::optional<Score> Search::prune(const Board &board, Score guess, int depth, Window window,
                                   Action previous)
{
    if (!window.isNarrow() || isDecided(window.beta) || guess < window.beta)
        return std::nullopt;
    constexpr Score swingPerPly = 130;
    if (depth <= 5 && guess - swingPerPly * depth >= window.beta)
        return guess;
    if (depth < 3 || previous.type == Action::Type::Pass)
        return std::nullopt;
    const Action pass;
    const Score score = -search(boardAfter(board, m_rules, pass), depth - 3 - depth / 4,
                                window.forOpponent(), pass);
    return score >= window.beta ? std::optional(isDecided(score) ? window.beta : score)
                                : std::nullopt;
}

/// Tries `best` first, and leaves the best action in it.
Score Search::searchActions(const Board &board, Score guess, int depth, Window window,
                            Action previous, Action &best)
{
    ActionOrder::Queue queue(m_order, board, m_rules, best, previous);
    if (m_prior && depth >= 2)
        queue.applyPrior(*m_prior, board);
    // Near the leaves, only the first few plain moves are tried.
    constexpr Score gainPerPly = 150;
    const bool isHopeless = depth <= 3 && guess + gainPerPly * (depth + 1) <= window.alpha;
    const int worthTrying = isHopeless ? 2 : 4 + 2 * depth * depth;
    Score bestScore = -winScore;
    for (int rank = 0; rank < queue.size() && !m_budget.isSpent(); ++rank) {
        const Candidate candidate = queue.take(rank);
        if ((rank >= worthTrying || isFarFetched(candidate, depth))
            && candidate.action.type == Action::Type::Move && window.isNarrow()
            && bestScore > -decidedScore)
            continue;
        const Score score = searchAction(board, candidate, depth, window);
        bestScore = std::max(bestScore, score);
        if (score <= window.alpha)
            continue;
        window.alpha = score;
        best = candidate.action;
        if (score >= window.beta) {
            m_order.learn(board, queue.first(rank + 1), previous, depth);
            break;
        }
    }
    return bestScore;
}

/// Principal-variation search: after the first action, a cheap proof that this one is no better.
Score Search::searchAction(const Board &board, const Candidate &candidate, int depth, Window window)
{
    const Action action = candidate.action;
    // Deeper in the tree a gamble is not worth three searches, and is taken to give HP.
    if (plyOf(board) < 2 && action.type == Action::Type::Move
        && board.runeAt(action.to) == Bonus::Unknown)
        return searchChanceNode(board, action, depth);
    const Board next = boardAfter(board, m_rules, action);
    if (candidate.rank > 0) {
        const int skipped = reduction(candidate, depth);
        Score probe = -search(next, depth - 1 - skipped, window.narrowed().forOpponent(), action);
        if (probe > window.alpha && skipped > 0)
            probe = -search(next, depth - 1, window.narrowed().forOpponent(), action);
        if (probe <= window.alpha || probe >= window.beta)
            return probe;
    }
    return -search(next, depth - 1, window.forOpponent(), action);
}

/// Collecting a random rune is worth the mean of its three equally likely outcomes.
Score Search::searchChanceNode(const Board &board, Action action, int depth)
{
    std::array<Score, 3> scores{};
    double utility = 0;
    for (const Bonus bonus : {Bonus::Hp, Bonus::Atk, Bonus::Step}) {
        scores[int(bonus)] = -search(boardAfter(board, m_rules, action, {bonus}),
                                     depth - (depth > 4 ? 2 : 1), {}, action);
        utility += Evaluation::utility(scores[int(bonus)]) / 3;
    }
    const auto [worst, best] = std::ranges::minmax(scores);
    if (worst >= decidedScore || best <= -decidedScore)
        return worst;
    return Evaluation::score(utility);
}

/// Plays out the killing blows, so that no board is judged with a piece about to fall.
Score Search::searchKills(const Board &board, Window window)
{
    m_budget.spend();
    if (const auto score = finalScore(board))
        return *score;

    Score best = staticScore(board);
    for (const Piece &victim : board.army(1 - board.toMove())) {
        if (best >= window.beta || m_budget.isSpent())
            break;
        const Piece *killer = board.killerOf(victim);
        if (!killer)
            continue;
        window.alpha = std::max(window.alpha, best);
        const Board next =
            boardAfter(board, m_rules, Action::attack(killer->square, victim.square));
        best = std::max(best, -searchKills(next, window.forOpponent()));
    }
    return best;
}

/// The two networks err in different ways, so their mean is better than either.
Score Search::staticScore(const Board &board)
{
    if (!m_prior)
        return m_evaluate(board);
    return ((100 - m_priorsSay) * m_evaluate(board) + m_priorsSay * m_prior->evaluate(board)) / 100;
}

std::optional<Score> Search::finalScore(const Board &board) const
{
    // Only the seat that has just been attacked can have lost.
    if (board.quiet == 0 && board.hasLost(board.toMove()))
        return plyOf(board) - winScore;
    return board.isDrawn(m_rules) ? std::optional(0) : std::nullopt;
}

} // namespace tf::evopawness
