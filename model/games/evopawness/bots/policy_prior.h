#pragma once

#include "model/games/evopawness/bots/evaluation.h"
#include "model/games/evopawness/rules/view.h"
#include "model/learning/zero/evaluator.h"

namespace tf::evopawness {

/// What the self-taught agent makes of a board, for one thread of a search.
class PolicyPrior
{
public:
    /// The shipped weights that were trained under these rules, from whatever start, if any were.
    static const learning::Network *networkFor(const Rules &rules);

    PolicyPrior(const Rules &rules, const learning::Network &network);

    /// For the seat to move.
    Score evaluate(const Board &board);
    /// Gives each action's surprise: minus the logarithm of the chance that the agent plays it.
    void computeSurprises(const Board &board, std::span<const Action> actions,
                          std::span<float> surprises);

private:
    View m_evaluated;
    zero::Evaluator m_evaluator;
    learning::Input m_input;
    zero::HiddenLayer m_hidden{};
};

} // namespace tf::evopawness
