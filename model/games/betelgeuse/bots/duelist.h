#pragma once

#include "model/games/betelgeuse/bots/appraisal.h"
#include "model/games/betelgeuse/bots/strategist.h"
#include "model/games/betelgeuse/bots/value_network.h"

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
        ByTemperament suspicions{}; ///< About the rival as the turn began, weighed by the stakes.
        ByTemperament utilities{};
        float value = 0; ///< The one weighed by the other.
    };

    /// Whether the network was fitted to games like this.
    static bool suits(const Rules &rules);

    explicit Duelist(const View &view, const ValueNetwork &network = ValueNetwork::builtIn());

    /// Notes what the latest fleets and battles give away about each seat.
    void observe(const View &view);

    /// Giving no more orders.
    Plan pass(const Sky &sky, int seat);
    /// With whim, it misjudges each plan by up to so much, which lets training try the second best.
    Plan plan(const Sky &sky, int seat, int changes, Random &random, float whim = 0);
    Plan appraise(const Sky &sky, int seat, Orders orders, const ByTemperament &suspicions);
    const Portrait &portraitOf(const Sky &sky, int seat, const Orders &orders);

    Strategist &strategist() { return m_strategist; }
    /// How many portraits it has judged since this was last asked.
    qint64 takeWork() { return std::exchange(m_valuations, 0); }

private:
    Rules m_rules;
    const ValueNetwork &m_network;
    Strategist m_strategist;
    Appraiser m_appraiser;
    std::array<bool, 2> m_showsForethought{};
    ValueNetwork::Pass m_pass;
    Sky m_after;
    qint64 m_valuations = 0;
};

} // namespace tf::betelgeuse
