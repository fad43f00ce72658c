#pragma once

#include "model/core/bot.h"
#include "model/games/evopawness/action_order.h"
#include "model/games/evopawness/transposition_table.h"

namespace tf::evopawness {

/// Iterative-deepening alpha-beta over the boards that a bot can imagine.
class Search
{
public:
    static constexpr int deepest = 64;

    Search(const Rules &rules, const Thinking &thinking, int depthLimit);

    /// The best of the actions; of equally good ones, the earliest.
    Decision<Action> bestOf(const Board &board, ActionList actions);
    /// The score of one action, looking as deep as the limit.
    Score scoreOf(const Board &board, Action action);
    qint64 nodes() const { return m_budget.nodes(); }

private:
    struct Window
    {
        Score alpha = -winScore;
        Score beta = winScore;

        Window forOpponent() const { return {-beta, -alpha}; }
        Window narrowed() const { return {alpha, alpha + 1}; }
    };

    std::optional<Score> promoteBest(const Board &board, ActionList &actions, int depth);
    Score search(const Board &board, int depth, Window window);
    Score searchActions(const Board &board, int depth, Window window, Action &best);
    Score searchAction(const Board &board, Action action, int rank, int depth, Window window);
    Score searchKills(const Board &board, Window window);
    std::optional<Score> finalScore(const Board &board) const;

    Rules m_rules;
    int m_depthLimit;
    int m_rootTurn = 0;
    Budget m_budget;
    Evaluation m_evaluate;
    TranspositionTable m_table;
    ActionOrder m_order;
};

} // namespace tf::evopawness
