#pragma once

#include "model/core/bot.h"
#include "model/games/betelgeuse/bots/proposer.h"
#include "model/games/betelgeuse/bots/strategist.h"
#include "model/games/betelgeuse/evaluation/feature_extractor.h"

#include <QHash>

namespace tf::betelgeuse {

/// Plans turns on one map by the network alone: it keeps each proposed change that the network
/// likes. Once the budget is spent it gives what it has.
class Planner
{
public:
    Planner(const Rules &rules, const Sky &sky, Budget &budget,
            const learning::Network &network = builtInNetwork());
    Q_DISABLE_COPY_MOVE(Planner)
    ~Planner() = default;

    /// The calls that follow are about this situation.
    Planner &consider(Situation situation);

    Evaluation evaluationOf(const Orders &orders);
    Plan evaluate(Sorties sorties);
    Purpose purposeOf(const Launch &launch) { return proposer().purposeOf(launch); }
    /// Someone else's orders, as they stand, with what they seem to be for.
    Plan explain(const Orders &orders);
    /// The strategist's plan.
    Plan sketch(const Style &style);
    /// Tries about `effort` changes for each star that has ships.
    Plan improve(Plan plan, int effort, Random &random);
    /// Improves on the better of waiting and the strategist's plan.
    Plan plan(int effort, Random &random);
    /// Another plan, much like this one, whether or not it is better.
    Plan vary(const Plan &plan, Random &random);
    /// Each launch must earn a little, or the network's rounding would send ships to and fro.
    float meritOf(const Plan &plan) const;

    /// The strategist's orders for any seat, without asking the network.
    const Orders &ordersInStyle(const Sky &sky, int seat, const Style &style);
    /// The sky once these orders and the standing ones have left.
    const learning::Input &featuresOf(const Orders &orders);

    const Routes &routes() const { return m_routes; }
    /// Roughly the work of one evaluation.
    int nodesPerEvaluation() const { return 9 * m_rules.stars; }

private:
    Proposer &proposer();

    Rules m_rules;
    Budget &m_budget;
    const learning::Network &m_network;
    Routes m_routes;
    Strategist m_strategist;
    Proposer m_proposer;
    FeatureExtractor m_extractor;
    learning::Activations m_activations;
    Situation m_situation;
    bool m_isSurveyed = false;
    QHash<quint64, Evaluation> m_evaluations; ///< In this situation, by a hash of the orders.
    Sky m_after;
};

} // namespace tf::betelgeuse
