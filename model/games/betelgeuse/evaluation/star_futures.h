#pragma once

#include "model/games/betelgeuse/evaluation/routes.h"

namespace tf::betelgeuse {

/// Forecasts who will hold each star of one map, with what chance and garrison, and what either
/// side could still land there. Unlike Forecast it follows both results of a battle, so that it
/// changes smoothly with the size of a fleet.
class StarFutures
{
public:
    /// Longer than any trip.
    static constexpr int mostSteps = 48;
    /// A number for the end of this turn and of each of the next. Only the first steps() count.
    using Series = std::array<float, mostSteps>;
    /// The same after as many zeros, so that it can be read with any delay.
    using PaddedSeries = std::array<float, std::size_t{2} * mostSteps>;
    enum Side { Own, Rival, Nobody };

    /// One star's future, for each side that may hold it.
    struct Future
    {
        std::array<Series, 3> chance{};
        std::array<Series, 3> ships{};
        std::array<PaddedSeries, 2> launchable{};
        /// What of that can leave without losing the star to the fleets in flight.
        std::array<PaddedSeries, 2> surplus{};
        std::array<bool, 3> mayHold{};
        std::array<float, 2> inbound{};
        std::array<float, 3> doubt{}; ///< Of each side's garrison, as a share of it.
        float exchange = 1;           ///< Attackers lost for each defender.
    };

    /// What a side could land on a star by each step, from its neighbours.
    struct Reach
    {
        Series all;
        Series surplus;
    };

    /// The routes must outlive it.
    StarFutures(const Rules &rules, const Routes &routes);

    /// The doubts are those of a Situation.
    void compute(const Sky &sky, int seat, std::span<const float> doubts);

    const Future &operator[](int star) const { return m_futures[star]; }
    /// It grows with the map, and is a multiple of 8, so that loops over it vectorise.
    int steps() const { return m_steps; }
    /// The last step within the horizon and the turn limit.
    int last() const { return m_last; }
    Side sideOf(int owner) const;

    void findReach(Side side, int star, Reach &reach) const;
    /// The chance at each step that the holder has the star, and would lose it to the attack.
    void findOdds(int star, Side holder, const Series &attack, const Series &help,
                  Series &odds) const;

private:
    /// Who may hold a star at one moment, and with how many ships.
    struct Moment
    {
        std::array<float, 3> chance{};
        std::array<float, 3> ships{};
    };

    void listFleetsByStar(const Sky &sky);
    int stepOf(const Fleet &fleet) const { return std::min(fleet.arrival - m_turn, m_last); }
    void forecast(const Sky &sky, int index);
    void landFleetsAt(int step, const Sky &sky, int index);
    static void land(Moment &moment, Side attacker, float ships, const Future &future);
    void growFrom(int step, const Moment &moment, const Star &star, Future &future) const;
    void countLaunchable(const Star &star, bool isFoughtOver, Future &future) const;

    Rules m_rules;
    const Routes &m_routes;
    int m_horizon;
    int m_steps;

    // The rest is of the last sky.
    int m_seat = 0;
    int m_turn = 0;
    int m_last = 0;
    Series m_harvests{}; ///< From now until the end of each step.
    std::vector<Future> m_futures;
    std::vector<int> m_firstFleet; ///< For each star, the head of a list of those bound for it.
    std::vector<int> m_nextFleet;
};

} // namespace tf::betelgeuse
