#include "model/games/betelgeuse/evaluation/feature_extractor.h"

#include "model/base/portable_math.h"
#include "model/games/betelgeuse/rules/odds.h"
#include "model/learning/vectorized.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace tf::betelgeuse {
namespace {

float highestProduct(const StarFutures::Series &values, const StarFutures::Series &weights,
                     int steps)
{
    // None is negative, so their bits sort as they do, and the maximum of integers vectorises.
    int highest = 0;
    for (int step = 0; step < steps; ++step)
        highest = std::max(highest, std::bit_cast<int>(values[step] * weights[step]));
    return std::bit_cast<float>(highest);
}

/// Help sets out only once the attack has been seen.
StarFutures::Series aTurnLater(const StarFutures::Series &ships)
{
    StarFutures::Series later{};
    std::copy(ships.begin(), ships.end() - 1, later.begin() + 1);
    return later;
}

template <class Features>
void copyToRow(const Features &features, std::span<float> row)
{
    std::ranges::copy(std::bit_cast<std::array<float, featureCount<Features>>>(features),
                      row.begin());
}

} // namespace

FeatureExtractor::FeatureExtractor(const Rules &rules, const Sky &sky, const Routes &routes)
    : m_rules(rules), m_routes(routes), m_futures(rules, routes)
{
    m_input.distances.assign(std::size_t(rules.stars) * rules.stars, learning::Input::unlinked);
    for (int from = 0; from < rules.stars; ++from) {
        const Star &star = sky.stars[from];
        m_production += float(star.dealtProduction()) / float(rules.stars);
        m_logExchanges.push_back(
            float(portable::log(std::max(0.05, expectedLosses(1, star.defence)))));
        for (const int to : routes.neighboursOf(from))
            m_input.distances[from * rules.stars + to] =
                std::uint8_t(std::lrint(float(routes.trip(from, to)) / routes.pace()));
    }
    for (int paces = 0; paces < std::ssize(m_turnsInPaces); ++paces)
        m_turnsInPaces.at(paces) = int(std::lround(float(paces) * routes.pace()));
    m_production = std::max(1.0F, m_production + float(rules.growth) / 2);
    m_input.nodes.reset(rules.stars, featureCount<StarFeatures>);
    m_input.global.reset(1, featureCount<SkyFeatures>);
}

const learning::Input &FeatureExtractor::extract(const Sky &sky, int seat,
                                                 std::span<const float> doubts)
{
    learning::vectorized([&] {
        m_seat = seat;
        m_futures.compute(sky, seat, doubts);
        if (m_weighedSteps != m_futures.last())
            weighSteps();
        surveyRivals(sky);
        const Totals totals = totalsInTheEnd(sky);
        m_shipScale = 2 * (totals.stars[Own] + totals.stars[Rival] + 1)
                      / (totals.ships[Own] + totals.ships[Rival] + 2 * m_production) / 3;
        SkyFeatures global = skyFeatures(sky, totals);
        for (int star = 0; star < m_rules.stars; ++star) {
            const StarFeatures features = starFeatures(sky, star, global);
            addToLeads(features, float(sky.stars[star].production), global);
            copyToRow(features, m_input.nodes[star]);
        }
        copyToRow(global, m_input.global[0]);
    });
    return m_input;
}

void FeatureExtractor::weighSteps()
{
    m_weighedSteps = m_futures.last();
    m_slowDiscount = m_fastDiscount = {};
    for (int step = 0; step <= m_futures.last(); ++step) {
        const float paces = float(step) / m_routes.pace();
        m_slowDiscount[step] = std::max(0.1F, 1 - 0.04F * paces);
        m_fastDiscount[step] = 3 / (3 + paces);
    }
    const float total = std::accumulate(m_fastDiscount.begin(), m_fastDiscount.end(), 0.0F);
    std::ranges::transform(m_fastDiscount, m_shares.begin(),
                           [total](float discount) { return discount / total; });
}

StarFeatures FeatureExtractor::starFeatures(const Sky &sky, int index,
                                            const SkyFeatures &global) const
{
    constexpr float mostOutlying = 4;
    const StarFutures::Future &future = m_futures[index];
    const Star &star = sky.stars[index];
    const auto production = float(star.production);
    const float unclaimed = future.chance[Nobody][m_futures.last()];
    const bool isGiant = index == m_rules.giant();
    const float incomeInAPace = production * m_routes.pace() / float(m_rules.productionCycle);
    Reaches reaches{};
    for (const Side side : {Own, Rival})
        m_futures.findReach(side, index, reaches[side]);
    return {
        .own = sideFeatures(sky, index, Own, reaches),
        .rival = sideFeatures(sky, index, Rival, reaches),
        .neutralGarrisonInTheEnd = scaled(unclaimed * future.ships[Nobody][m_futures.last()]),
        .production = std::min(mostOutlying, 4 * (production / m_production - 1)),
        .neutralYield =
            unclaimed
            * std::min(mostOutlying, 4 * (2 * float(star.yield(m_rules)) / m_production - 1)),
        .doubt = future.doubt[Rival],
        .ownersMargin = star.owner == neutral ? 0 : m_margins[star.owner],
        .isGiant = isGiant ? 2.0F : 0,
        .race = isGiant ? global.race : RaceFeatures(),
        .shared = global.shared,
        .ownSiege = siegeFeatures(sky, index, Own, reaches),
        .rivalSiege = siegeFeatures(sky, index, Rival, reaches),
        .exchange = m_logExchanges[index],
        .grown = float(star.grown) / m_production,
        .roomToGrow = float(m_rules.growth - star.grown) / m_production,
        .paybackTime = unclaimed
                       * squashed(future.exchange * future.ships[Nobody][stepAfter(2)]
                                  / (1e-3F + 8 * incomeInAPace)),
        .scale = global.scale,
    };
}

SideFeatures FeatureExtractor::sideFeatures(const Sky &sky, int index, Side side,
                                            const Reaches &reaches) const
{
    const StarFutures::Future &future = m_futures[index];
    const int last = m_futures.last();
    const int steps = m_futures.steps();
    const auto other = Side(1 - side);
    const Series &reach = reaches[side].all;
    static constexpr Series noHelp{};
    Series claim;
    Series threat;
    Series threatDespiteHelp;
    m_futures.findOdds(index, Nobody, reach, noHelp, claim);
    m_futures.findOdds(index, other, reach, noHelp, threat);
    m_futures.findOdds(index, other, reach, aTurnLater(reaches[other].all), threatDespiteHelp);
    const auto odds = [&](int paces) { return claim[stepAfter(paces)] + threat[stepAfter(paces)]; };

    float nearest = 0;
    for (const int star : m_routes.neighboursOf(index)) {
        const float nearness = m_fastDiscount[m_routes.trip(index, star)];
        if (nearness <= nearest)
            break;
        nearest = std::max(nearest, nearness * m_futures[star].chance[side][last]);
    }
    const float chance = future.chance[side][last];
    return {
        .holdsNow = float(m_futures.sideOf(sky.stars[index].owner) == side),
        .chanceToHoldInTheEnd = chance,
        .chanceToHoldSoon = highestProduct(future.chance[side], m_fastDiscount, steps),
        .nearness = nearest,
        .launchableNextTurn = scaled(future.chance[side][0] * future.ships[side][0]),
        .garrisonInTheEnd = scaled(chance * future.ships[side][last]),
        .shipsInbound = scaled(future.inbound[side]),
        .reachIn2Paces = scaled(reach[stepAfter(2)]),
        .reachInTheEnd = scaled(reach[last] / 2),
        .captureChanceIn1Pace = odds(1),
        .captureChanceIn2Paces = odds(2),
        .captureChanceIn3Paces = odds(3),
        .captureChanceIn4Paces = odds(4),
        .threat = highestProduct(threat, m_slowDiscount, steps),
        .threatSoon = highestProduct(threat, m_fastDiscount, steps),
        .threatDespiteHelp = highestProduct(threatDespiteHelp, m_slowDiscount, steps),
        .claim = highestProduct(claim, m_slowDiscount, steps),
        .claimSoon = highestProduct(claim, m_fastDiscount, steps),
    };
}

SiegeFeatures FeatureExtractor::siegeFeatures(const Sky &sky, int index, Side side,
                                              const Reaches &reaches) const
{
    const StarFutures::Future &future = m_futures[index];
    const int last = m_futures.last();
    const auto other = Side(1 - side);
    const Series &reach = reaches[side].surplus;
    const Series &hostile = reaches[other].surplus;
    SiegeFeatures features{.surplusWithinReach = scaled(reach[stepAfter(3)])};
    Series odds;
    if (future.mayHold[side]) {
        const Series help = aTurnLater(reach);
        const float perAttacker = 1 / future.exchange;
        float margin = future.ships[side][last];
        for (int step = 0; step <= last; ++step) {
            features.shareHeld += m_shares[step] * future.chance[side][step];
            const float left = future.ships[side][step] + help[step] - perAttacker * hostile[step];
            margin = std::min(margin, future.chance[side][step] > 0.05F ? left : margin);
        }
        features.surplus = scaled(future.surplus[side][StarFutures::mostSteps + 1]);
        features.income = features.shareHeld * float(sky.stars[index].production) / m_production;
        features.margin = future.chance[side][last] * scaled(margin);
    }
    if (future.mayHold[other]) {
        m_futures.findOdds(index, other, reach, aTurnLater(hostile), odds);
        float taken = 0;
        for (int step = 0; step <= last; ++step) {
            taken = std::max(taken, odds[step]);
            features.shareGained += m_shares[step] * taken;
        }
    }
    if (future.mayHold[Nobody]) {
        // What it must keep against the snipers costs as much as so many more defenders would.
        const float perSniper = 1 / (future.exchange * future.exchange);
        Series snipers{};
        for (int step = 0; step <= last; ++step)
            snipers[step] = perSniper * hostile[std::min(step + 1, last)];
        m_futures.findOdds(index, Nobody, reach, snipers, odds);
        features.safeClaim = highestProduct(odds, m_slowDiscount, m_futures.steps());
    }
    return features;
}

} // namespace tf::betelgeuse
