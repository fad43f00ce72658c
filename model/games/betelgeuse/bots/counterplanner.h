#pragma once

#include "model/games/betelgeuse/bots/planner.h"

#include <deque>

namespace tf::betelgeuse {

/// Plans one seat's simultaneous turn against *replies*: guesses at what the rivals order in it.
/// The network judges a plan with each reply's fleets under way, and between two seats from both
/// sides. That shows what one view hides, such as two fleets bound for one star, and evens out the
/// network's errors, which a long climb would otherwise seek out.
class Counterplanner
{
public:
    /// There must be a reply. Those that are given twice count twice.
    Counterplanner(const Rules &rules, const Situation &situation, const QList<int> &rivals,
                   const std::vector<JointOrders> &replies, Budget &budget,
                   const learning::Network &network);

    /// Of those that differ.
    std::size_t replyCount() const { return m_replies.size(); }
    const JointOrders &reply(std::size_t reply) const { return m_replies[reply].orders; }

    /// Against all the replies, and the chance that the rivals play none of them.
    Plan evaluate(Sorties sorties);
    /// How much more merit the plan has against this reply than against them all.
    double swing(const Plan &plan, std::size_t reply);
    /// The best answer that it finds to one reply alone.
    Plan counter(const Plan &plan, std::size_t reply, Random &random);
    /// Tries one change for each reply.
    Plan improve(Plan plan, Random &random);

private:
    struct Reply
    {
        JointOrders orders;
        float share = 0;
    };

    const std::vector<Evaluation> &evaluationsByReply(const Sorties &sorties);
    Planner &unaware() { return m_planners.back(); }

    Situation m_situation;
    std::optional<int> m_onlyRival;
    std::vector<Reply> m_replies;
    std::deque<Planner> m_planners; ///< One that knows of each reply, and one that knows of none.
    Planner m_rivalsPlanner;
    QHash<quint64, std::vector<Evaluation>> m_evaluations; ///< By a hash of the orders.
};

} // namespace tf::betelgeuse
