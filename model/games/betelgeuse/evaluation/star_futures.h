#pragma once

#include "model/games/betelgeuse/rules/sky.h"

#include <cstdint>
#include <span>

namespace tf::betelgeuse {

/// Forecasts who will hold each star of one map, with what chance and garrison, and what either
/// side could still land there. Unlike Forecast it follows both results of a battle, so that it
/// changes smoothly with the size of a fleet.
class StarFutures
{
public:
    static constexpr int steps = 16;
    /// A number for the end of this turn and of each of the next. Loops always cover all of it, so
    /// that they vectorise.
    using Series = std::array<float, steps>;
    /// The same after as many zeros, so that it can be read with any delay.
    using PaddedSeries = std::array<float, std::size_t{2} * steps>;
    enum Side { Own, Rival, Nobody };

    /// One star's future, for each side that may hold it.
    struct Future
    {
        std::array<Series, 3> chance{};
        std::array<Series, 3> ships{};
        std::array<bool, 3> mayHold{};
        std::array<PaddedSeries, 2> launchable{};
        std::array<float, 2> inbound{};
        std::array<float, 3> doubt{}; ///< Of each side's garrison, as a share of it.
    };

    StarFutures(const Rules &rules, const Sky &sky);

    /// The doubts are those of a Situation.
    void compute(const Sky &sky, int seat, std::span<const float> doubts);

    const Future &operator[](int star) const { return m_futures[star]; }
    /// The last step of a series that counts.
    int last() const { return m_last; }
    Side sideOf(int owner) const;
    /// The turns from each star to each, as far as a series can tell them apart.
    const std::vector<std::uint8_t> &trips() const { return m_trips; }
    /// Attackers lost for each defender.
    float exchange() const { return m_exchange; }

    /// What a side could land on a star at each step, from all its other stars.
    Series reachOf(Side side, int star, int delay) const;
    /// The chance at each step that the holder has the star, and would lose it to the attack.
    Series oddsAgainst(int star, Side holder, const Series &attack, const Series &help) const;

private:
    /// Who may hold a star at one moment, and with how many ships.
    struct Moment
    {
        std::array<float, 3> chance{};
        std::array<float, 3> ships{};
    };

    void forecast(const Sky &sky, int index);
    void landFleetsAt(int step, const Sky &sky, int index);
    void land(Moment &moment, Side attacker, float ships, const Future &future) const;
    void growFrom(int step, const Moment &moment, int production, Future &future) const;

    Rules m_rules;
    float m_exchange;
    std::vector<std::uint8_t> m_trips;
    int m_horizon = 0;

    // The rest is of the last sky.
    int m_seat = 0;
    int m_turn = 0;
    int m_last = 0;
    Series m_harvests{}; ///< From now until the end of each step.
    std::vector<Future> m_futures;
};

} // namespace tf::betelgeuse
