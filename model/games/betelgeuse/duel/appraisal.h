#pragma once

#include "model/games/betelgeuse/rules.h"
#include "model/games/betelgeuse/sky.h"

namespace tf::betelgeuse {

/// What the network is told of a duel, from the side of a seat that has just given its orders.
struct Portrait
{
    static constexpr int starFacts = 32;
    static constexpr int skyFacts = 16;

    std::vector<std::array<float, starFacts>> stars;
    std::array<float, skyFacts> sky{};
};

/// Draws portraits of one map. It forecasts who will hold each star, with what chance and garrison,
/// and what either side could still land there.
class Appraiser
{
public:
    Appraiser(const Rules &rules, const Sky &sky);

    /// It is valid until the next call.
    const Portrait &portray(const Sky &sky, int seat);

private:
    static constexpr int longestHorizon = 16;
    using Timeline = std::array<float, longestHorizon>;
    enum Side { Own, Rival, Nobody };

    /// One star at the end of this turn and of the next ones, for each side that may hold it.
    struct Future
    {
        std::array<Timeline, 3> chance{};
        std::array<Timeline, 3> ships{};
        std::array<Timeline, 2> launchable{};
    };

    /// The best that a side could do against a star.
    struct Opening
    {
        float chance = 0;
        float chanceDespiteHelp = 0;
        float soon = 0; ///< Falls from 1 with the turns until the chance is good.
    };

    Side sideOf(int owner) const;
    void forecast(const Sky &sky, int index);
    void land(Future &future, int turns, Side attacker, float ships) const;
    void gatherReach(int star, std::array<Timeline, 2> &reach) const;
    Opening openingOf(const Future &future, Side holder, const Timeline &attack,
                      const Timeline &help) const;
    float margin(float attackers, float defenders) const;
    void describeSky(const Sky &sky);
    void describeStar(const Sky &sky, int index);

    Rules m_rules;
    float m_exchange;
    float m_production; ///< Of a typical star.
    int m_horizon = 0;
    std::vector<std::uint8_t> m_travel;

    // The rest is scratch space for one portrait.
    int m_seat = 0;
    int m_last = 0;      ///< The last step of the timelines before the game ends.
    float m_perShip = 1; ///< Scales numbers of ships to about 1.
    std::vector<Future> m_futures;
    Portrait m_portrait;
};

} // namespace tf::betelgeuse
