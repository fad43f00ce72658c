#pragma once

#include "model/games/betelgeuse/bots/features.h"
#include "model/games/betelgeuse/rules/sky.h"
#include "model/learning/input.h"

namespace tf::betelgeuse {

/// Describes skies of one map to the network. It forecasts who will hold each star, with what
/// chance and garrison, and what either side could still land there.
class FeatureExtractor
{
public:
    FeatureExtractor(const Rules &rules, const Sky &sky);

    /// The nodes are StarFeatures, and the global row SkyFeatures. It is valid until the next call.
    const learning::Input &extract(const Sky &sky, int seat, bool rivalShowsForethought);

private:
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
    };

    /// Who may hold a star at one moment, and with how many ships.
    struct Moment
    {
        std::array<float, 3> chance{};
        std::array<float, 3> ships{};
    };

    /// What each side is expected to have, over all stars.
    struct Totals
    {
        std::array<float, 2> ships{};
        std::array<float, 2> production{};
        std::array<float, 2> stars{};
        std::array<float, 2> inFlight{};
    };

    Side sideOf(int owner) const;
    void measureTime(const Sky &sky);
    void forecast(const Sky &sky, int index);
    void growFrom(int step, const Moment &moment, int production, Future &future) const;
    void land(Moment &moment, Side attacker, float ships) const;
    /// What a side could land on a star at each step, from all its other stars.
    Series reachOf(Side side, int star, int delay) const;
    /// The chance at each step that the holder has the star, and would lose it to the attack.
    Series oddsAgainst(const Future &future, Side holder, const Series &attack,
                       const Series &help) const;
    Totals totalsInTheEnd(const Sky &sky) const;
    SkyFeatures skyFeatures(const Sky &sky, const Totals &totals, bool rivalShowsForethought) const;
    SideFeatures sideFeatures(const Sky &sky, int index, Side side) const;
    StarFeatures starFeatures(const Sky &sky, int index, const SharedFeatures &shared) const;
    float scaled(float ships) const;

    Rules m_rules;
    float m_exchange;
    float m_production; ///< Of a typical star.
    int m_horizon = 0;

    // The rest is scratch space for one sky.
    int m_seat = 0;
    int m_turn = 0;
    int m_last = 0;          ///< The last step of the series that counts.
    Series m_harvests{};     ///< From now until the end of each step.
    Series m_slowDiscount{}; ///< Falls slowly from 1, and is 0 after the last step.
    Series m_fastDiscount{}; ///< The same, but falls quickly.
    float m_shipScale = 1;   ///< Scales numbers of ships to about 1.
    std::vector<Future> m_futures;
    learning::Input m_input;
};

} // namespace tf::betelgeuse
