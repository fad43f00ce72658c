#pragma once

#include "model/games/betelgeuse/evaluation/features.h"
#include "model/games/betelgeuse/evaluation/star_futures.h"
#include "model/learning/input.h"

namespace tf::betelgeuse {

/// Describes skies of one map to the network.
class FeatureExtractor
{
public:
    FeatureExtractor(const Rules &rules, const Sky &sky);

    /// The nodes are StarFeatures, and the global row SkyFeatures. It is valid until the next call.
    const learning::Input &extract(const Sky &sky, int seat, std::span<const float> doubts);

private:
    using Side = StarFutures::Side;
    using Series = StarFutures::Series;
    using enum StarFutures::Side;

    /// What the seat and an average rival are expected to have in the end, over all stars.
    struct Totals
    {
        std::array<float, 2> ships{};
        std::array<float, 2> production{};
        std::array<float, 2> stars{};
        std::array<float, 2> inFlight{};
        float claimedStars = 0;
    };

    void surveyRivals(const Sky &sky);
    Totals totalsInTheEnd(const Sky &sky) const;
    SkyFeatures skyFeatures(const Sky &sky, const Totals &totals) const;
    RaceFeatures raceFeatures(const Sky &sky) const;
    SideFeatures sideFeatures(const Sky &sky, int index, Side side) const;
    StarFeatures starFeatures(const Sky &sky, int index, const SkyFeatures &global) const;
    float scaled(float ships) const;

    Rules m_rules;
    float m_production; ///< Of a typical star.
    StarFutures m_futures;

    // The rest is scratch space for one sky.
    int m_seat = 0;
    float m_rivals = 1;
    float m_rivalsDone = 0;
    std::array<float, mostPlayers> m_margins{}; ///< Each rival's production beyond their average.
    Series m_slowDiscount{}; ///< Falls slowly from 1, and is 0 after the last step.
    Series m_fastDiscount{}; ///< The same, but falls quickly.
    float m_shipScale = 1;   ///< Scales numbers of ships to about 1.
    learning::Input m_input;
};

} // namespace tf::betelgeuse
