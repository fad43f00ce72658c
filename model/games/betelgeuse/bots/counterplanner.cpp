#include "model/games/betelgeuse/bots/counterplanner.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

/// The rest of an evaluation allows for rivals who do something else.
constexpr float faithInReplies = 0.75F;

Evaluation between(Evaluation from, Evaluation to, float share)
{
    return {from.utility + share * (to.utility - from.utility),
            from.lead + share * (to.lead - from.lead)};
}

} // namespace

Counterplanner::Counterplanner(const Rules &rules, const Situation &situation,
                               const QList<int> &rivals, const std::vector<JointOrders> &replies,
                               Budget &budget, const learning::Network &network)
    : m_situation(situation),
      m_onlyRival(rivals.size() == 1 ? std::optional(rivals.first()) : std::nullopt),
      m_rivalsPlanner(rules, situation.sky, budget, network)
{
    for (const JointOrders &orders : replies) {
        auto same = std::ranges::find_if(m_replies, [&](const Reply &reply) {
            return std::ranges::equal(reply.orders, orders, {}, hashOf, hashOf);
        });
        if (same == m_replies.end())
            same = m_replies.insert(same, {orders});
        same->share += 1 / float(replies.size());
    }
    for (const Reply &reply : m_replies) {
        Situation met = situation;
        for (const Orders &orders : reply.orders)
            launchAll(met.sky, orders);
        m_planners.emplace_back(rules, situation.sky, budget, network).consider(std::move(met));
    }
    m_planners.emplace_back(rules, situation.sky, budget, network).consider(situation);
}

const std::vector<Evaluation> &Counterplanner::evaluationsByReply(const Sorties &sorties)
{
    const Orders orders = ordersOf(sorties);
    std::vector<Evaluation> &evaluations = m_evaluations[hashOf(orders)];
    if (!evaluations.empty())
        return evaluations;
    if (m_onlyRival) {
        Situation theirs = m_situation;
        launchAll(theirs.sky, orders);
        launchAll(theirs.sky, standingLaunches(theirs.sky, theirs.rallies, theirs.seat));
        m_rivalsPlanner.consider(theirs.guessedFor(*m_onlyRival));
    }
    for (std::size_t reply = 0; reply < m_replies.size(); ++reply) {
        Evaluation evaluation = m_planners[reply].evaluationOf(orders);
        if (m_onlyRival) {
            const auto [utility, lead] =
                m_rivalsPlanner.evaluationOf(m_replies[reply].orders.at(*m_onlyRival));
            evaluation = between(evaluation, {-utility, -lead}, 0.5F);
        }
        evaluations.push_back(evaluation);
    }
    return evaluations;
}

Plan Counterplanner::evaluate(Sorties sorties)
{
    Evaluation mean;
    for (std::size_t reply = 0; const auto &[utility, lead] : evaluationsByReply(sorties)) {
        mean.utility += m_replies[reply].share * utility;
        mean.lead += m_replies[reply++].share * lead;
    }
    Plan plan = unaware().evaluate(std::move(sorties));
    plan.evaluation = between(plan.evaluation, mean, faithInReplies);
    return plan;
}

double Counterplanner::swing(const Plan &plan, std::size_t reply)
{
    const std::vector<Evaluation> &evaluations = evaluationsByReply(plan.sorties);
    double swing = evaluations[reply].merit();
    for (std::size_t other = 0; other < m_replies.size(); ++other)
        swing -= m_replies[other].share * evaluations[other].merit();
    return faithInReplies * swing;
}

Plan Counterplanner::counter(const Plan &plan, std::size_t reply, Random &random)
{
    constexpr int effort = 8;
    Planner &planner = m_planners[reply];
    return evaluate(planner.improve(planner.evaluate(plan.sorties), effort, random).sorties);
}

Plan Counterplanner::improve(Plan plan, Random &random)
{
    // A change that is no use against the reply that it was made for is not worth the others.
    constexpr float tolerance = 0.03F;
    for (Planner &planner : m_planners) {
        const Plan current = planner.evaluate(plan.sorties);
        Plan other = planner.vary(current, random);
        if (other.sorties == plan.sorties
            || planner.meritOf(other) < planner.meritOf(current) - tolerance)
            continue;
        other = evaluate(std::move(other.sorties));
        if (planner.meritOf(other) > planner.meritOf(plan))
            plan = std::move(other);
    }
    return plan;
}

} // namespace tf::betelgeuse
