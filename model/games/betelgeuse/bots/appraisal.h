#pragma once

#include "model/games/betelgeuse/bots/portrait.h"
#include "model/games/betelgeuse/rules/sky.h"

namespace tf::betelgeuse {

/// Draws portraits of one map. It forecasts who will hold each star, with what chance and garrison,
/// and what either side could still land there.
class Appraiser
{
public:
    Appraiser(const Rules &rules, const Sky &sky);

    /// It is valid until the next call.
    const Portrait &portray(const Sky &sky, int seat, bool rivalShowsForethought);

private:
    static constexpr int steps = 16;
    /// A number for the end of this turn and of each of the next. Loops always cover all of it, so
    /// that they vectorise.
    using Timeline = std::array<float, steps>;
    /// The same after as many zeros, so that it can be read with any delay.
    using Delayable = std::array<float, std::size_t{2} * steps>;
    enum Side { Own, Rival, Nobody };

    /// One star's future, for each side that may hold it.
    struct Future
    {
        std::array<Timeline, 3> chance{};
        std::array<Timeline, 3> ships{};
        std::array<bool, 3> mayHold{};
        std::array<Delayable, 2> launchable{};
        std::array<float, 2> inbound{};
    };

    /// Who may hold a star at one moment, and with how many ships.
    struct Moment
    {
        std::array<float, 3> chance{};
        std::array<float, 3> ships{};
    };

    Side sideOf(int owner) const;
    void measureTime(const Sky &sky);
    void forecast(const Sky &sky, int index);
    void growFrom(int step, const Moment &moment, int production, Future &future) const;
    void land(Moment &moment, Side attacker, float ships) const;
    /// What a side could land on a star at each step, from all its other stars.
    Timeline reachOf(Side side, int star, int delay) const;
    /// The chance at each step that the holder has the star, and would lose it to the attack.
    Timeline oddsAgainst(const Future &future, Side holder, const Timeline &attack,
                         const Timeline &help) const;
    void describeSky(const Sky &sky, bool rivalShowsForethought);
    float *describeSide(const Sky &sky, int index, Side side, float *fact) const;
    void describeStar(const Sky &sky, int index);

    Rules m_rules;
    float m_exchange;
    float m_production; ///< Of a typical star.
    int m_horizon = 0;

    // The rest is scratch space for one portrait.
    int m_seat = 0;
    int m_turn = 0;
    int m_last = 0;        ///< The last step of the timelines that counts.
    Timeline m_harvests{}; ///< From now until the end of each step.
    Timeline m_patience{}; ///< Falls slowly from 1, and is 0 after the last step.
    Timeline m_haste{};    ///< The same, but falls quickly.
    float m_perShip = 1;   ///< Scales numbers of ships to about 1.
    std::vector<Future> m_futures;
    Portrait m_portrait;
};

} // namespace tf::betelgeuse
