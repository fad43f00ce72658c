#include "model/games/betelgeuse/evaluation/feature_extractor.h"

#include "model/learning/vectorized.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace tf::betelgeuse {
namespace {

/// From -2 to 2, and nearly unchanged around 0.
float squashed(float value)
{
    return 2 * value / (2 + std::abs(value));
}

float highestProduct(const StarFutures::Series &values, const StarFutures::Series &weights)
{
    // None is negative, so their bits sort as they do, and the maximum of integers vectorises.
    int highest = 0;
#pragma GCC unroll 1
    for (std::size_t index = 0; index < values.size(); ++index)
        highest = std::max(highest, std::bit_cast<int>(values[index] * weights[index]));
    return std::bit_cast<float>(highest);
}

template <class Features>
void copyToRow(const Features &features, std::span<float> row)
{
    std::ranges::copy(std::bit_cast<std::array<float, featureCount<Features>>>(features),
                      row.begin());
}

} // namespace

FeatureExtractor::FeatureExtractor(const Rules &rules, const Sky &sky)
    : m_rules(rules), m_production(float(rules.productionMin + rules.productionMax) / 2),
      m_futures(rules, sky)
{
    m_input.distances = m_futures.trips();
    m_input.nodes.reset(rules.stars, featureCount<StarFeatures>);
    m_input.global.reset(1, featureCount<SkyFeatures>);
}

VECTORIZED const learning::Input &FeatureExtractor::extract(const Sky &sky, int seat,
                                                            std::span<const float> doubts)
{
    m_seat = seat;
    m_futures.compute(sky, seat, doubts);
    for (int step = 0; step < StarFutures::steps; ++step) {
        m_slowDiscount[step] = step <= m_futures.last() ? 1 - 0.04F * float(step) : 0;
        m_fastDiscount[step] = step <= m_futures.last() ? 3 / float(3 + step) : 0;
    }
    surveyRivals(sky);
    const Totals totals = totalsInTheEnd(sky);
    m_shipScale = 2 * (totals.stars[Own] + totals.stars[Rival] + 1)
                  / (totals.ships[Own] + totals.ships[Rival] + 2 * m_production) / 3;
    const SkyFeatures global = skyFeatures(sky, totals);
    copyToRow(global, m_input.global[0]);
    for (int star = 0; star < m_rules.stars; ++star)
        copyToRow(starFeatures(sky, star, global), m_input.nodes[star]);
    return m_input;
}

void FeatureExtractor::surveyRivals(const Sky &sky)
{
    auto standings = sky.standings();
    standings[m_seat] = {};
    m_rivals = std::max(1.0F, float(std::ranges::count_if(standings, &Standing::isIn)));
    m_rivalsDone =
        m_rules.hasSecrets()
            ? 0
            : float(std::ranges::count_if(std::span(standings).first(m_seat), &Standing::isIn));
    float average = 0;
    for (const Standing &standing : standings)
        average += float(standing.production) / m_rivals;
    for (int seat = 0; seat < m_rules.players; ++seat)
        m_margins[seat] = standings[seat].isIn()
                              ? (float(standings[seat].production) - average) / (average + 1)
                              : 0;
}

FeatureExtractor::Totals FeatureExtractor::totalsInTheEnd(const Sky &sky) const
{
    const int last = m_futures.last();
    Totals totals;
    for (const Side side : {Own, Rival}) {
        const float share = side == Own ? 1 : 1 / m_rivals;
        for (int star = 0; star < m_rules.stars; ++star) {
            const StarFutures::Future &future = m_futures[star];
            const float chance = future.chance[side][last];
            totals.ships[side] += share * chance * future.ships[side][last];
            totals.production[side] += share * chance * float(sky.stars[star].production);
            totals.stars[side] += share * chance;
            totals.inFlight[side] += share * future.inbound[side];
            totals.claimedStars += chance;
        }
    }
    return totals;
}

SkyFeatures FeatureExtractor::skyFeatures(const Sky &sky, const Totals &totals) const
{
    const auto &[ships, production, stars, inFlight, claimedStars] = totals;
    const auto lead = [](const std::array<float, 2> &both, float slack) {
        return (both[Own] - both[Rival]) / (both[Own] + both[Rival] + slack);
    };
    const auto turn = float(sky.turn);
    const auto turnsLeft = float(m_rules.turnLimit - sky.turn);
    const float leadersMargin = std::ranges::max(m_margins);
    const float scoreLead =
        squashed(production[Own] - production[Rival] * (1 + leadersMargin) + lead(ships, 1));
    const int untilHarvest =
        (m_rules.productionCycle - sky.turn % m_rules.productionCycle) % m_rules.productionCycle;
    const SharedFeatures shared{
        .shareOfRivalsDone = m_rivalsDone / m_rivals,
        .shipLead = 3 * lead(ships, m_production),
        .scoreLead = scoreLead,
        .ownStarsInverse = 1 / (0.5F + stars[Own]),
        .rivalStarsInverse = 1 / (0.5F + stars[Rival]),
        .typicalProduction = scaled(m_production),
        .timeToHarvest = float(untilHarvest) / float(m_rules.productionCycle),
        .hasFog = float(m_rules.fog),
        .isSimultaneous = float(m_rules.isSimultaneous),
        .crowd = 1 - 1 / m_rivals,
        .hasGiant = float(m_rules.hold > 0),
    };
    return {
        .shared = shared,
        .productionLead = 3 * lead(production, 1),
        .scoreLeadNearLimit = scoreLead * 8 / (8 + turnsLeft),
        .limitWithinFewTurns = 8 / (8 + turnsLeft),
        .limitWithinManyTurns = 60 / (60 + turnsLeft),
        .claimedShare = claimedStars / float(m_rules.stars),
        .isHarvestTurn = float(untilHarvest == 0),
        .exchangeRate = squashed(m_futures.exchange() - 1.5F),
        .mapSmallness = 6 / float(3 + m_rules.stars),
        .earliness = 20 / (10 + turn),
        .elapsedShare = 4 * turn / (4 * turn + turnsLeft),
        .ownShipsInFlight = scaled(inFlight[Own]),
        .rivalShipsInFlight = scaled(inFlight[Rival]),
        .leadersMargin = 2 * leadersMargin,
        .race = m_rules.hold > 0 ? raceFeatures(sky) : RaceFeatures(),
    };
}

RaceFeatures FeatureExtractor::raceFeatures(const Sky &sky) const
{
    const StarFutures::Future &giant = m_futures[m_rules.giant()];
    const int holder = sky.stars[m_rules.giant()].owner;
    const bool isHeldByRival = m_futures.sideOf(holder) == Rival;
    const auto hold = float(m_rules.hold);
    float leader = 0;
    for (int seat = 0; seat < m_rules.players; ++seat)
        leader = std::max(leader, seat == m_seat ? 0 : float(sky.points[seat]));

    // The race is followed only for as long as the forecast can be trusted, or until it is won.
    constexpr int longestLook = 6;
    auto own = float(sky.points[m_seat]);
    float scorer = isHeldByRival ? float(sky.points[holder]) : leader;
    for (int step = 0;
         step <= std::min(longestLook, m_futures.last()) && own < hold && scorer < hold; ++step) {
        own += giant.chance[Own][step];
        scorer += giant.chance[Rival][step];
    }
    const float rival = std::max(leader, scorer);
    const auto nearnessToWin = [hold](float points) {
        return 8 / (4 + std::max(0.0F, hold - points));
    };
    return {
        .ownProgress = 2 * own / hold,
        .rivalProgress = 2 * rival / hold,
        .ownNearnessToWin = nearnessToWin(own),
        .rivalNearnessToWin = nearnessToWin(rival),
        .pointLead = squashed((own - rival) / 8),
        .ownChanceToHold = giant.chance[Own][m_futures.last()],
        .rivalChanceToHold = giant.chance[Rival][m_futures.last()],
        .holdersProgress = isHeldByRival ? 2 * scorer / hold : 0,
    };
}

SideFeatures FeatureExtractor::sideFeatures(const Sky &sky, int index, Side side) const
{
    const StarFutures::Future &future = m_futures[index];
    const int last = m_futures.last();
    const auto other = Side(1 - side);
    const Series reach = m_futures.reachOf(side, index, 0);
    const Series noHelp{};
    const Series claim = m_futures.oddsAgainst(index, Nobody, reach, noHelp);
    const Series threat = m_futures.oddsAgainst(index, other, reach, noHelp);
    const Series threatDespiteHelp =
        future.mayHold[other]
            ? m_futures.oddsAgainst(index, other, reach, m_futures.reachOf(other, index, 1))
            : threat;
    const auto odds = [&](int step) { return step <= last ? claim[step] + threat[step] : 0; };

    float nearest = 0;
    for (int star = 0; star < m_rules.stars; ++star) {
        const float nearness = star == index ? 0 : m_fastDiscount[m_input.distance(index, star)];
        nearest = std::max(nearest, nearness * m_futures[star].chance[side][last]);
    }
    const float chance = future.chance[side][last];
    return {
        .holdsNow = float(m_futures.sideOf(sky.stars[index].owner) == side),
        .chanceToHoldInTheEnd = chance,
        .chanceToHoldSoon = highestProduct(future.chance[side], m_fastDiscount),
        .nearness = nearest,
        .launchableNextTurn =
            scaled(future.launchable[side][StarFutures::steps + std::min(1, last)]),
        .garrisonInTheEnd = scaled(chance * future.ships[side][last]),
        .shipsInbound = scaled(future.inbound[side]),
        .reachIn2Turns = scaled(reach[std::min(2, last)]),
        .reachInTheEnd = scaled(reach[last] / 2),
        .captureChanceIn1Turn = odds(1),
        .captureChanceIn2Turns = odds(2),
        .captureChanceIn3Turns = odds(3),
        .captureChanceIn4Turns = odds(4),
        .threat = highestProduct(threat, m_slowDiscount),
        .threatSoon = highestProduct(threat, m_fastDiscount),
        .threatDespiteHelp = highestProduct(threatDespiteHelp, m_slowDiscount),
        .claim = highestProduct(claim, m_slowDiscount),
        .claimSoon = highestProduct(claim, m_fastDiscount),
    };
}

StarFeatures FeatureExtractor::starFeatures(const Sky &sky, int index,
                                            const SkyFeatures &global) const
{
    const StarFutures::Future &future = m_futures[index];
    const Star &star = sky.stars[index];
    const int neutralYield = star.production / 2;
    const float unclaimed = future.chance[Nobody][m_futures.last()];
    const bool isGiant = index == m_rules.giant();
    return {
        .own = sideFeatures(sky, index, Own),
        .rival = sideFeatures(sky, index, Rival),
        .neutralGarrisonInTheEnd = scaled(unclaimed * future.ships[Nobody][m_futures.last()]),
        .production = 4 * (float(star.production) / m_production - 1),
        .neutralYield = 4 * unclaimed * (2 * float(neutralYield) / m_production - 1),
        .doubt = future.doubt[Rival],
        .ownersMargin = star.owner == neutral ? 0 : m_margins[star.owner],
        .isGiant = isGiant ? 2.0F : 0,
        .race = isGiant ? global.race : RaceFeatures(),
        .shared = global.shared,
    };
}

float FeatureExtractor::scaled(float ships) const
{
    return squashed(m_shipScale * ships);
}

} // namespace tf::betelgeuse
