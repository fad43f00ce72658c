#pragma once

#include "model/games/betelgeuse/bots/planner.h"

namespace tf::betelgeuse {

/// Plays plans out by the rules, with every seat deciding from its own view. All that chance
/// decides is drawn once, so that it falls alike on every plan.
class Trial
{
public:
    /// The situation must be that of the view's seat to move.
    Trial(const View &view, const Situation &situation, Planner &planner, const Budget &budget,
          Random &random);

    /// What the other seats secretly order in a simultaneous turn. Otherwise the trial decides.
    void setRivalOrders(const JointOrders &orders) { m_rivalOrders = orders; }
    /// The plan's merit, as it looks over so many more turns.
    float play(const Plan &plan, int turns);

private:
    const JointOrders &rivalOrders();
    Plan planOf(int seat, const State &state);

    Planner &m_planner;
    const Budget &m_budget;
    State m_state;
    Random m_luck;
    /// A rival with no style plans as `master` does.
    std::array<std::optional<Style>, mostPlayers> m_styles;
    std::optional<JointOrders> m_rivalOrders;
};

} // namespace tf::betelgeuse
