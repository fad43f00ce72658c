#pragma once

#include "model/core/bot.h"
#include "model/games/betelgeuse/bots/strategist.h"
#include "model/games/betelgeuse/bots/temperament.h"

namespace tf::betelgeuse {

/// Chooses among plans for a turn by playing each on, many times, with the strategist in every
/// seat.
class Simulation
{
public:
    struct Choice
    {
        Orders plan;
        double value = 0;
        double assuredGain = 0; ///< Over the first plan.
    };

    /// The sky is the view's, with estimates for what fog hides.
    Simulation(const View &view, const Sky &sky, Strategist &strategist, Budget &budget);

    /// The first plan is the default: another must do clearly better to be chosen.
    Choice best(const std::vector<Orders> &plans, Random &random);

    /// Roughly the work of one seat's turn, in nodes.
    static int nodesPerPlan(const Rules &rules)
    {
        return rules.stars + rules.stars * rules.stars / 16;
    }
    /// Ships, and the next ten harvests.
    static double strengthOf(const Standing &standing)
    {
        return standing.ships + 10.0 * standing.production;
    }
    /// A seat's prospects, from -1 to 1.
    static double prospects(const Sky &sky, const Rules &rules, int seat);

private:
    /// Nothing if the budget ran out first.
    std::optional<double> playOut(const Orders &plan, Seed luck);
    void giveOrders(Sky &sky, int seat, const Random &luck);

    const Rules &m_rules;
    const Sky &m_start;
    int m_seat;
    Strategist &m_strategist;
    Budget &m_budget;
    std::array<ByTemperament, mostPlayers> m_reputations{};
    std::array<Temperament, mostPlayers> m_temperaments{};
    Sky m_sky;
};

/// Production and arrivals, with battles that are only nearly the rules' own.
void finishTurnQuickly(Sky &sky, const Rules &rules, const Random &luck);

} // namespace tf::betelgeuse
