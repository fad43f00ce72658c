#pragma once

#include "model/games/evopawness/bots/search.h"

#include <functional>

namespace tf::evopawness {

/// What a search found.
struct Analysis : Search::Result
{
    qint64 nodes = 0;
    std::vector<Action> line; ///< The best action, and the play expected after it.
};

/// Runs a search on as many threads as it is allowed. They help each other through one table.
class Engine
{
public:
    explicit Engine(const Rules &rules,
                    const QuantizedNetwork &network = QuantizedNetwork::builtIn())
        : m_rules(rules), m_evaluation(rules, network)
    {}

    /// Under the rules that it knows, it also asks the self-taught agent, for slower nodes but
    /// stronger play.
    static Engine strongest(const Rules &rules, int agentsSay = SecondOpinion().say);

    Analysis analyse(const Board &board, const ActionList &actions, const Thinking &thinking,
                     int depthLimit = Search::deepest, const Bias &bias = {}) const;

    /// Reports the best few actions at each depth, the best first, until its budget is spent or all
    /// are decided.
    void rank(const Board &board, int count, const Thinking &thinking,
              const std::function<void(const std::vector<Analysis> &)> &report) const;

private:
    std::vector<Action> lineOf(Board board, Action first, const TranspositionTable &table) const;

    Rules m_rules;
    Evaluation m_evaluation;
    SecondOpinion m_selfTaught;
};

} // namespace tf::evopawness
