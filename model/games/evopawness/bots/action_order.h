#pragma once

#include "model/games/evopawness/bots/policy_prior.h"

#include <vector>

namespace tf::evopawness {

/// An action, and its place in the order of trying.
struct Candidate
{
    Action action;
    int rank = 0;
    std::optional<float> surprise; ///< If a prior was applied.
};

/// Learns which actions refute others, so that the likeliest can be tried first.
class ActionOrder
{
public:
    /// The legal actions of one board, handed out in order. Sorting is put off, as most boards need
    /// only the first few.
    class Queue
    {
    public:
        Queue(const ActionOrder &order, const Board &board, const Rules &rules, Action remembered,
              Action previous);

        /// Puts off the actions that would surprise it. To be called before any is taken.
        void applyPrior(PolicyPrior &prior, const Board &board);

        int size() const { return int(m_actions.size()); }
        /// To be called with 0, 1, 2 and so on.
        Candidate take(int rank);
        std::span<const Action> first(int count) const
        {
            return {m_actions.data(), std::size_t(count)};
        }

    private:
        ActionList m_actions;
        std::array<int, mostActions> m_promises;
        std::optional<std::array<float, mostActions>> m_surprises;
    };

    /// The last of the tried actions has refuted `previous`, and the others have failed to.
    void learn(const Board &board, std::span<const Action> tried, Action previous, int depth);

private:
    static constexpr int slotCount = (squareCount + 1) * (squareCount + kindCount);

    int promise(Action action, const Board &board, Action previous) const;
    static int slotOf(Action action);

    std::vector<std::int16_t> m_history = std::vector<std::int16_t>(std::size_t{2} * slotCount);
    std::vector<Action> m_answers = std::vector<Action>(slotCount);
};

} // namespace tf::evopawness
