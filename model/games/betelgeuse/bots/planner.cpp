#include "model/games/betelgeuse/bots/planner.h"

#include "model/games/betelgeuse/bots/plans.h"
#include "model/games/betelgeuse/bots/variation.h"

namespace tf::betelgeuse {
namespace {

/// Each launch must earn a little, or the network's rounding would send ships to and fro.
float netMerit(const Plan &plan)
{
    constexpr float costOfLaunch = 0.002F;
    return plan.evaluation.merit() - costOfLaunch * float(plan.orders.size());
}

} // namespace

Planner::Planner(const Rules &rules, const Sky &sky, Budget &budget,
                 const learning::Network &network)
    : m_rules(rules), m_budget(budget), m_network(network), m_strategist(rules, sky),
      m_extractor(rules, sky)
{}

Plan Planner::evaluate(const Situation &situation, Orders orders)
{
    m_budget.spend(nodesPerEvaluation(m_rules));
    const Evaluation evaluation =
        betelgeuse::evaluate(m_network, featuresOf(situation, orders), m_activations);
    return {std::move(orders), evaluation};
}

Plan Planner::sketch(const Situation &situation)
{
    if (!situation.hasShipsToSend())
        return evaluate(situation, {});
    std::optional<Plan> best;
    for (Orders &orders : plansToCompare(situation.sky, m_rules, situation.seat, m_strategist)) {
        Plan other =
            evaluate(situation, withoutFutileAttacks(std::move(orders), situation, m_rules));
        if (!best || netMerit(other) > netMerit(*best))
            best = std::move(other);
        if (!m_budget.spend(nodesPerEvaluation(m_rules) / 2))
            break;
    }
    return *best;
}

Plan Planner::improve(const Situation &situation, Plan plan, int changes, Random &random)
{
    if (!situation.hasShipsToSend())
        return plan;
    for (int change = 0; change < changes && !m_budget.isSpent(); ++change) {
        Orders orders = withoutFutileAttacks(
            variationOf(plan.orders, situation.sky, m_rules, situation.seat, random), situation,
            m_rules);
        if (orders == plan.orders)
            continue;
        if (Plan other = evaluate(situation, std::move(orders)); netMerit(other) > netMerit(plan))
            plan = std::move(other);
    }
    return plan;
}

const Orders &Planner::planInStyle(const Situation &situation, const Style &style)
{
    m_budget.spend(nodesPerEvaluation(m_rules) / 2);
    return m_strategist.plan(situation.sky, situation.seat, style);
}

const learning::Input &Planner::featuresOf(const Situation &situation, const Orders &orders)
{
    m_after = situation.sky;
    launchAll(m_after, orders);
    launchAll(m_after, standingLaunches(m_after, situation.rallies, situation.seat));
    return m_extractor.extract(m_after, situation.seat, situation.doubts);
}

} // namespace tf::betelgeuse
