#pragma once

#include "model/games/betelgeuse/bots/feature_extractor.h"
#include "model/games/betelgeuse/bots/network.h"
#include "model/games/betelgeuse/bots/strategist.h"

#include <utility>

namespace tf::betelgeuse {

/// Plans a turn of a game for two without fog: takes the strategist's plans, and keeps any random
/// change to the best that the network likes.
class Duelist
{
public:
    /// Above this value, the network no longer tells plans apart.
    static constexpr float asGoodAsWon = 0.98F;

    struct Plan
    {
        Orders orders;
        ByTemperament rivalChances{}; ///< As the turn began, and weighed by the stakes.
        ByTemperament utilities{};
        float value = 0; ///< The one weighed by the other.
    };

    /// Whether the network was fitted to games like this.
    static bool suits(const Rules &rules);

    explicit Duelist(const View &view, const learning::Network &network = builtInNetwork());

    /// Notes what the latest fleets and battles give away about each seat.
    void observe(const View &view);

    /// Giving no more orders.
    Plan pass(const Sky &sky, int seat);
    /// Exploration adds up to so much noise to each value, so that training tries the second best.
    Plan plan(const Sky &sky, int seat, int changes, Random &random, float exploration = 0);
    Plan evaluate(const Sky &sky, int seat, Orders orders, const ByTemperament &rivalChances);
    const learning::Input &featuresOf(const Sky &sky, int seat, const Orders &orders);

    Strategist &strategist() { return m_strategist; }
    /// How many plans it has evaluated since this was last asked.
    qint64 takeEvaluations() { return std::exchange(m_evaluations, 0); }

private:
    Rules m_rules;
    const learning::Network &m_network;
    Strategist m_strategist;
    FeatureExtractor m_extractor;
    std::array<bool, 2> m_showsForethought{};
    learning::Activations m_activations;
    Sky m_after;
    qint64 m_evaluations = 0;
};

} // namespace tf::betelgeuse
