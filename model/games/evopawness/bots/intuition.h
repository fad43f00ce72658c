#pragma once

#include "model/games/evopawness/bots/evaluation.h"
#include "model/games/evopawness/rules/view.h"
#include "model/learning/zero/brain.h"

namespace tf::evopawness {

/// What the self-taught agent makes of a board, for one thread of a search.
class Intuition
{
public:
    /// The shipped weights that were trained under just these rules, if any were.
    static const learning::Network *networkFor(const Rules &rules);

    Intuition(const Rules &rules, const learning::Network &network);

    /// For the seat to move.
    Score judge(const Board &board);
    /// Gives each action's surprise: minus the logarithm of the chance that the agent plays it.
    void weigh(const Board &board, std::span<const Action> actions, std::span<float> surprises);

private:
    View m_judged;
    zero::Brain m_brain;
    learning::Input m_input;
    zero::Impression m_impression{};
};

} // namespace tf::evopawness
