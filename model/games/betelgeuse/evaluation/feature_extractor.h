#pragma once

#include "model/games/betelgeuse/evaluation/features.h"
#include "model/games/betelgeuse/evaluation/star_futures.h"
#include "model/learning/input.h"

namespace tf::betelgeuse {

/// Describes skies of one map to the network. sky_features.cpp has what concerns the whole sky.
class FeatureExtractor
{
public:
    /// The routes must outlive it.
    FeatureExtractor(const Rules &rules, const Sky &sky, const Routes &routes);

    /// The nodes are StarFeatures, and the global row SkyFeatures. It is valid until the next call.
    const learning::Input &extract(const Sky &sky, int seat, std::span<const float> doubts);

private:
    using Side = StarFutures::Side;
    using Series = StarFutures::Series;
    using Reaches = std::array<StarFutures::Reach, 2>;
    using enum StarFutures::Side;

    /// What the seat and an average rival are expected to have in the end, over all stars.
    struct Totals
    {
        std::array<float, 2> ships{};
        std::array<float, 2> production{};
        std::array<float, 2> stars{};
        std::array<float, 2> inFlight{};
        float claimedStars = 0;
        float neutralCost = 0;
    };

    void weighSteps();
    void surveyRivals(const Sky &sky);
    Totals totalsInTheEnd(const Sky &sky) const;
    SkyFeatures skyFeatures(const Sky &sky, const Totals &totals) const;
    RaceFeatures raceFeatures(const Sky &sky) const;
    void addToLeads(const StarFeatures &star, float production, SkyFeatures &global) const;
    StarFeatures starFeatures(const Sky &sky, int index, const SkyFeatures &global) const;
    SideFeatures sideFeatures(const Sky &sky, int index, Side side, const Reaches &reaches) const;
    SiegeFeatures siegeFeatures(const Sky &sky, int index, Side side, const Reaches &reaches) const;

    /// From -2 to 2, and nearly unchanged around 0.
    static float squashed(float value) { return 2 * value / (2 + std::abs(value)); }
    float scaled(float ships) const { return squashed(m_shipScale * ships); }
    int stepAfter(int paces) const { return std::min(m_futures.last(), m_turnsInPaces.at(paces)); }

    Rules m_rules;
    const Routes &m_routes;
    float m_production = 0; ///< Of a typical star.
    std::array<int, 7> m_turnsInPaces{};
    std::vector<float> m_logExchanges;
    StarFutures m_futures;

    // The rest is scratch space for one sky.
    int m_seat = 0;
    int m_weighedSteps = -1;
    float m_rivals = 1;
    float m_rivalsDone = 0;
    std::array<float, mostPlayers> m_margins{}; ///< Each rival's production beyond their average.
    Series m_slowDiscount{}; ///< Falls slowly from 1, and is 0 after the last step.
    Series m_fastDiscount{}; ///< The same, but falls quickly.
    Series m_shares{};       ///< The fast discount, scaled to add up to 1.
    float m_shipScale = 1;   ///< Scales numbers of ships to about 1.
    learning::Input m_input;
};

} // namespace tf::betelgeuse
