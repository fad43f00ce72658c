#include "model/games/betelgeuse/bots/planner.h"

#include <algorithm>
#include <utility>

namespace tf::betelgeuse {

Planner::Planner(const Rules &rules, const Sky &sky, Budget &budget,
                 const learning::Network &network)
    : m_rules(rules), m_budget(budget), m_network(network), m_routes(sky), m_strategist(rules, sky),
      m_proposer(rules, m_routes), m_extractor(rules, sky, m_routes)
{}

Planner &Planner::consider(Situation situation)
{
    m_situation = std::move(situation);
    m_isSurveyed = false;
    m_evaluations.clear();
    return *this;
}

Proposer &Planner::proposer()
{
    if (!std::exchange(m_isSurveyed, true)) {
        m_budget.spend(nodesPerEvaluation() / 2);
        m_proposer.survey(m_situation);
    }
    return m_proposer;
}

Evaluation Planner::evaluationOf(const Orders &orders)
{
    const quint64 hash = hashOf(orders);
    auto known = m_evaluations.find(hash);
    if (known == m_evaluations.end()) {
        m_budget.spend(nodesPerEvaluation());
        known = m_evaluations.insert(
            hash, betelgeuse::evaluate(m_network, featuresOf(orders), m_activations));
    }
    return *known;
}

Plan Planner::evaluate(Sorties sorties)
{
    const Evaluation evaluation = evaluationOf(ordersOf(sorties));
    return {std::move(sorties), evaluation};
}

Plan Planner::explain(const Orders &orders)
{
    Sorties sorties;
    for (const Launch &launch : orders)
        sorties.push_back({launch, purposeOf(launch)});
    return evaluate(std::move(sorties));
}

Plan Planner::sketch(const Style &style)
{
    return evaluate(proposer().adopt(ordersInStyle(m_situation.sky, m_situation.seat, style)));
}

Plan Planner::vary(const Plan &plan, Random &random)
{
    constexpr int attempts = 4;
    for (int attempt = 0; attempt < attempts && m_situation.hasShipsToSend(); ++attempt) {
        m_budget.spend(nodesPerEvaluation() / 20);
        Sorties sorties = plan.sorties;
        if (!proposer().vary(sorties, random))
            continue;
        const auto known = m_evaluations.size();
        if (Plan other = evaluate(std::move(sorties));
            m_evaluations.size() > known || meritOf(other) > meritOf(plan))
            return other;
    }
    return plan;
}

Plan Planner::improve(Plan plan, int effort, Random &random)
{
    if (!m_situation.hasShipsToSend())
        return plan;
    const int changes = effort * (2 + proposer().sources()) / 2;
    for (int change = 0; change < changes && !m_budget.isSpent(); ++change) {
        if (Plan other = vary(plan, random); meritOf(other) > meritOf(plan))
            plan = std::move(other);
    }
    return plan;
}

Plan Planner::plan(int effort, Random &random)
{
    Plan waiting = evaluate({});
    if (!m_situation.hasShipsToSend())
        return waiting;
    Plan sketched = sketch({});
    return improve(std::move(meritOf(sketched) > meritOf(waiting) ? sketched : waiting), effort,
                   random);
}

float Planner::meritOf(const Plan &plan) const
{
    const float costOfLaunch = 0.02F / float(m_rules.stars);
    return plan.evaluation.merit()
           - costOfLaunch * float(std::ranges::count(plan.sorties, 0, &Sortie::delay));
}

const Orders &Planner::ordersInStyle(const Sky &sky, int seat, const Style &style)
{
    m_budget.spend(nodesPerEvaluation() / 2);
    return m_strategist.plan(sky, seat, style);
}

const learning::Input &Planner::featuresOf(const Orders &orders)
{
    m_after = m_situation.sky;
    launchAll(m_after, orders);
    launchAll(m_after, standingLaunches(m_after, m_situation.rallies, m_situation.seat));
    return m_extractor.extract(m_after, m_situation.seat, m_situation.doubts);
}

} // namespace tf::betelgeuse
