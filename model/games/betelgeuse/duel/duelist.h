#pragma once

#include "model/core/bot.h"
#include "model/core/random.h"
#include "model/games/betelgeuse/bots/strategist.h"
#include "model/games/betelgeuse/duel/value_network.h"

namespace tf::betelgeuse {

/// Plans a turn of a game for two without fog: takes the strategist's plans, and keeps any random
/// change to the best that the network likes.
class Duelist
{
public:
    using Orders = Strategist::Orders;

    struct Plan
    {
        Orders orders;
        float value = -2;
    };

    /// Whether the network was fitted to games like this.
    static bool suits(const Rules &rules);

    Duelist(const Rules &rules, const Sky &sky,
            const ValueNetwork &network = ValueNetwork::builtIn());

    /// The best of several plans, once the rival's answers to each have been tried.
    Plan deliberate(const Sky &sky, int seat, Budget &budget, Random &random);
    Plan plan(const Sky &sky, int seat, int changes, Random &random);
    /// One order added, dropped or resized.
    Orders changed(Orders orders, const Sky &sky, int seat, Random &random) const;
    float valueOf(const Sky &sky, int seat, const Orders &orders);
    const Portrait &portraitOf(const Sky &sky, int seat, const Orders &orders);

private:
    float valueAfterAnswers(Sky sky, int seat, Orders orders, Random luck);

    Rules m_rules;
    const ValueNetwork &m_network;
    Strategist m_strategist;
    Appraiser m_appraiser;
    ValueNetwork::Pass m_pass;
    Sky m_after;
    qint64 m_valuations = 0; ///< Since the budget was last told.
};

} // namespace tf::betelgeuse
