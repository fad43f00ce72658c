#pragma once

#include "model/core/bot.h"
#include "model/games/betelgeuse/bots/situation.h"
#include "model/games/betelgeuse/bots/strategist.h"
#include "model/games/betelgeuse/evaluation/feature_extractor.h"
#include "model/games/betelgeuse/evaluation/network.h"

namespace tf::betelgeuse {

/// What is left of a seat's turn, and what the network makes of it.
struct Plan
{
    Orders orders;
    Evaluation evaluation;

    Action firstAction() const { return orders.empty() ? Action(End{}) : orders.front(); }
};

/// Plans turns on one map by the network alone: takes the best of the strategist's plans, and keeps
/// any random change to it that the network likes. Once the budget is spent it gives what it has.
class Planner
{
public:
    Planner(const Rules &rules, const Sky &sky, Budget &budget,
            const learning::Network &network = builtInNetwork());

    Plan evaluate(const Situation &situation, Orders orders);
    /// The best of the strategist's plans, or of passing.
    Plan sketch(const Situation &situation);
    /// Tries so many random changes.
    Plan improve(const Situation &situation, Plan plan, int changes, Random &random);
    Plan plan(const Situation &situation, int changes, Random &random)
    {
        return improve(situation, sketch(situation), changes, random);
    }
    /// The strategist's plan, without asking the network.
    const Orders &planInStyle(const Situation &situation, const Style &style);

    /// The sky once these orders and the standing ones have left.
    const learning::Input &featuresOf(const Situation &situation, const Orders &orders);

    /// Roughly the work of one evaluation.
    static int nodesPerEvaluation(const Rules &rules)
    {
        return rules.stars * (8 + rules.stars / 8);
    }

private:
    Rules m_rules;
    Budget &m_budget;
    const learning::Network &m_network;
    Strategist m_strategist;
    FeatureExtractor m_extractor;
    learning::Activations m_activations;
    Sky m_after;
};

} // namespace tf::betelgeuse
