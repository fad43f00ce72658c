#pragma once

#include "model/core/bot.h"
#include "model/games/evopawness/bots/action_order.h"
#include "model/games/evopawness/bots/transposition_table.h"

#include <functional>

namespace tf::evopawness {

/// What is added to the score of each action that a search chooses among. A forced win or loss gets
/// none, so no bias can make a bot miss a win or walk into a loss that its search has found.
using Bias = std::function<Score(Action)>;

/// The self-taught agent's network, and its percentage of the say in what a board is worth.
struct SecondOpinion
{
    const learning::Network *network = nullptr;
    int say = 50;
};

/// One thread's iterative-deepening alpha-beta search, over the boards that a bot can foresee.
class Search
{
public:
    static constexpr int deepest = 64;

    struct Result
    {
        Action best;
        Score score = 0;
        int depth = 0;
        /// Scores waver from one depth to the next. This is a running mean, unless one is decided.
        Score steadyScore = score;
    };

    Search(const Rules &rules, const Evaluation &evaluation, TranspositionTable &table,
           const Thinking &thinking, SecondOpinion selfTaught = {});

    /// The best of the actions; of equally good ones, the earliest. The score is without the bias.
    Result bestOf(const Board &board, ActionList actions, int depthLimit, const Bias &bias = {});
    qint64 nodes() const { return m_budget.nodes(); }
    bool isSpent() const { return m_budget.isSpent(); }

private:
    struct Window
    {
        Score alpha = -winScore;
        Score beta = winScore;

        bool isNarrow() const { return beta - alpha == 1; }
        Window forOpponent() const { return {-beta, -alpha}; }
        Window narrowed() const { return {alpha, alpha + 1}; }
    };

    std::optional<Score> promoteBest(const Board &board, ActionList &actions, int depth,
                                     const Bias &bias);
    Score search(const Board &board, int depth, Window window, Action previous);
    std::optional<Score> prune(const Board &board, Score guess, int depth, Window window,
                               Action previous);
    Score searchActions(const Board &board, Score guess, int depth, Window window, Action previous,
                        Action &best);
    Score searchAction(const Board &board, const Candidate &candidate, int depth, Window window);
    Score searchChanceNode(const Board &board, Action action, int depth);
    Score searchKills(const Board &board, Window window);
    Score staticScore(const Board &board);
    std::optional<Score> finalScore(const Board &board) const;
    int plyOf(const Board &board) const { return board.turn - m_rootTurn; }

    Rules m_rules;
    const Evaluation &m_evaluate;
    TranspositionTable &m_table;
    Budget m_budget;
    ActionOrder m_order;
    std::optional<PolicyPrior> m_prior;
    int m_priorsSay;
    int m_rootTurn = 0;
};

} // namespace tf::evopawness
