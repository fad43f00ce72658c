#include "model/games/betelgeuse/bots/feature_extractor.h"

#include "model/core/vectorized.h"
#include "model/games/betelgeuse/rules/odds.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

// `unroll 1` keeps GCC from unrolling a short loop before it has had the chance to vectorise it.

namespace tf::betelgeuse {
namespace {

constexpr float negligibleChance = 0.001F;

/// From -2 to 2, and nearly unchanged around 0.
float squashed(float value)
{
    return 2 * value / (2 + std::abs(value));
}

/// Close to the normal distribution's share below so many deviations, and much quicker.
float normalCdf(float deviations)
{
    const float stretched = deviations * (0.8F + 0.35F * deviations * deviations);
    return 0.5F + 0.5F * stretched / std::sqrt(1 + stretched * stretched);
}

/// By how many ships an attack should succeed, and the variance of that.
struct Lead
{
    Lead(float attackers, float defenders, float exchange)
        : ships(attackers - defenders * exchange + (exchange - 1) / 2),
          variance(0.001F + (attackers + defenders) * exchange * defenders / (defenders + 0.5F))
    {}

    float ships;
    float variance;
};

template <std::size_t Size>
float highestProduct(const std::array<float, Size> &values, const std::array<float, Size> &weights)
{
    // None is negative, so their bits sort as they do, and the maximum of integers vectorises.
    int highest = 0;
#pragma GCC unroll 1
    for (std::size_t index = 0; index < Size; ++index)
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
    : m_rules(rules), m_exchange(float(std::max(0.05, expectedLosses(1, rules.defence)))),
      m_production(float(rules.productionMin + rules.productionMax) / 2), m_futures(rules.stars)
{
    for (int from = 0; from < rules.stars; ++from) {
        for (int to = 0; to < rules.stars; ++to)
            m_input.distances.push_back(
                std::uint8_t(std::min(sky.travelTime(from, to), steps - 2)));
    }
    m_horizon = std::clamp(std::ranges::max(m_input.distances) + 4, 8, steps);
    m_input.nodes.reset(rules.stars, featureCount<StarFeatures>);
    m_input.global.reset(1, featureCount<SkyFeatures>);
}

VECTORIZED const learning::Input &FeatureExtractor::extract(const Sky &sky, int seat,
                                                            bool rivalShowsForethought)
{
    m_seat = seat;
    if (m_turn != sky.turn)
        measureTime(sky);
    for (int star = 0; star < m_rules.stars; ++star)
        forecast(sky, star);

    const Totals totals = totalsInTheEnd(sky);
    m_shipScale = 2 * (totals.stars[Own] + totals.stars[Rival] + 1)
                  / (totals.ships[Own] + totals.ships[Rival] + 2 * m_production) / 3;
    const SkyFeatures global = skyFeatures(sky, totals, rivalShowsForethought);
    copyToRow(global, m_input.global[0]);
    for (int star = 0; star < m_rules.stars; ++star)
        copyToRow(starFeatures(sky, star, global.shared), m_input.nodes[star]);
    return m_input;
}

FeatureExtractor::Side FeatureExtractor::sideOf(int owner) const
{
    if (owner == neutral)
        return Nobody;
    return owner == m_seat ? Own : Rival;
}

void FeatureExtractor::measureTime(const Sky &sky)
{
    m_turn = sky.turn;
    m_last = std::min(m_horizon - 1, m_rules.turnLimit - sky.turn);
    for (int step = 0; step < steps; ++step) {
        m_harvests[step] = float(m_rules.harvests(sky.turn, sky.turn + step));
        m_slowDiscount[step] = step <= m_last ? 1 - 0.04F * float(step) : 0;
        m_fastDiscount[step] = step <= m_last ? 3 / float(3 + step) : 0;
    }
}

void FeatureExtractor::forecast(const Sky &sky, int index)
{
    const Star &star = sky.stars[index];
    const Side holder = sideOf(star.owner);
    Future &future = m_futures[index];
    future.mayHold = {};
    future.inbound = {};
    Moment moment;
    moment.chance[holder] = 1;
    moment.ships[holder] = float(star.ships) + m_harvests[0] * float(star.yield());
    growFrom(0, moment, star.production, future);

    unsigned landings = 0;
    for (const Fleet &fleet : sky.fleets) {
        if (fleet.to == index && fleet.arrival - sky.turn <= m_last)
            landings |= 1U << (fleet.arrival - sky.turn);
    }
    for (; landings != 0; landings &= landings - 1) {
        const int step = std::countr_zero(landings);
        for (const Side side : {Own, Rival, Nobody}) {
            moment.chance[side] = future.chance[side][step];
            moment.ships[side] = future.ships[side][step];
        }
        for (const Fleet &fleet : sky.fleets) {
            if (fleet.to != index || fleet.arrival != sky.turn + step)
                continue;
            land(moment, sideOf(fleet.owner), float(fleet.ships));
            future.inbound[sideOf(fleet.owner)] += float(fleet.ships);
        }
        growFrom(step, moment, star.production, future);
    }

    for (const Side side : {Own, Rival}) {
        PaddedSeries &launchable = future.launchable[side];
        // Only the second seat has yet to launch in this turn.
        launchable[steps] = side == holder && side == Rival && m_seat == 0 ? float(star.ships) : 0;
        for (int step = 1; step < steps; ++step)
            launchable[steps + step] = future.chance[side][step - 1] * future.ships[side][step - 1];
    }
}

void FeatureExtractor::growFrom(int step, const Moment &moment, int production,
                                Future &future) const
{
    for (const Side side : {Own, Rival, Nobody}) {
        const auto yield = float(side == Nobody ? production / 2 : production);
        const float chance = moment.chance[side];
        const float before = moment.ships[side] - yield * m_harvests[step];
        future.mayHold[side] |= chance > negligibleChance;
        std::fill(future.chance[side].begin() + step, future.chance[side].end(), chance);
#pragma GCC unroll 1
        for (int later = step; later < steps; ++later)
            future.ships[side][later] = before + yield * m_harvests[later];
    }
}

/// Survivors are the mean of a normal distribution cut off at zero.
void FeatureExtractor::land(Moment &moment, Side attacker, float ships) const
{
    float held = moment.chance[attacker];
    float garrison = held * (moment.ships[attacker] + ships);
    for (const Side side : {Side(1 - attacker), Nobody}) {
        float &chance = moment.chance[side];
        float &defenders = moment.ships[side];
        if (chance < negligibleChance)
            continue;
        const Lead lead(ships, defenders, m_exchange);
        const auto survivors = [&](float surplus) {
            return std::max(1.0F,
                            (surplus + std::sqrt(surplus * surplus + 2.6F * lead.variance)) / 2);
        };
        const float captured =
            chance * normalCdf(std::clamp(lead.ships / std::sqrt(lead.variance), -9.0F, 9.0F));
        held += captured;
        garrison += captured * std::min(ships, survivors(lead.ships));
        chance -= captured;
        defenders = std::min(defenders, survivors(-lead.ships) / m_exchange);
    }
    moment.chance[attacker] = held;
    moment.ships[attacker] = held > negligibleChance ? garrison / held : 0;
}

FeatureExtractor::Series FeatureExtractor::reachOf(Side side, int star, int delay) const
{
    Series reach{};
    for (int source = 0; source < m_rules.stars; ++source) {
        if (source == star || !m_futures[source].mayHold[side])
            continue;
        const int trip = m_input.distance(star, source) + delay;
        const auto launched = std::span(m_futures[source].launchable[side]).subspan(steps - trip);
#pragma GCC unroll 1
        for (int step = 0; step < steps; ++step)
            reach[step] += launched[step];
    }
    return reach;
}

/// The curve has far longer tails than the true one, so that it still tells a wide margin from a
/// wider.
FeatureExtractor::Series FeatureExtractor::oddsAgainst(const Future &future, Side holder,
                                                       const Series &attack,
                                                       const Series &help) const
{
    Series odds{};
    if (!future.mayHold[holder])
        return odds;
    const float exchange = m_exchange;
#pragma GCC unroll 1
    for (int step = 0; step < steps; ++step) {
        const Lead lead(attack[step], future.ships[holder][step] + help[step], exchange);
        const float chance =
            0.5F + 0.5F * lead.ships / std::sqrt(1.5F * lead.variance + lead.ships * lead.ships);
        odds[step] = future.chance[holder][step] * chance * attack[step] / (attack[step] + 0.1F);
    }
    return odds;
}

FeatureExtractor::Totals FeatureExtractor::totalsInTheEnd(const Sky &sky) const
{
    Totals totals;
    for (int star = 0; star < m_rules.stars; ++star) {
        for (const Side side : {Own, Rival}) {
            const float chance = m_futures[star].chance[side][m_last];
            totals.ships[side] += chance * m_futures[star].ships[side][m_last];
            totals.production[side] += chance * float(sky.stars[star].production);
            totals.stars[side] += chance;
            totals.inFlight[side] += m_futures[star].inbound[side];
        }
    }
    return totals;
}

SkyFeatures FeatureExtractor::skyFeatures(const Sky &sky, const Totals &totals,
                                          bool rivalShowsForethought) const
{
    const auto &[ships, production, stars, inFlight] = totals;
    const auto lead = [](const std::array<float, 2> &both, float slack) {
        return (both[Own] - both[Rival]) / (both[Own] + both[Rival] + slack);
    };
    const auto turn = float(sky.turn);
    const auto turnsLeft = float(m_rules.turnLimit - sky.turn);
    const float scoreLead = squashed(production[Own] - production[Rival] + lead(ships, 1));
    const int untilHarvest =
        (m_rules.productionCycle - sky.turn % m_rules.productionCycle) % m_rules.productionCycle;
    const Traffic &rivalSent = sky.traffic[1 - m_seat];
    const bool rivalIsIdle = rivalSent.fleets == 0;
    const int rivalHomeShips = sky.stars[1 - m_seat].ships;
    const int cutoff = m_rules.sendCutoff;
    const SharedFeatures shared{
        .isSecondSeat = float(m_seat),
        .shipLead = 3 * lead(ships, m_production),
        .scoreLead = scoreLead,
        .ownStarsInverse = 1 / (0.5F + stars[Own]),
        .rivalStarsInverse = 1 / (0.5F + stars[Rival]),
        .typicalProduction = scaled(m_production),
        .timeToHarvest = float(untilHarvest) / float(m_rules.productionCycle),
        .rivalNeverLaunched = float(rivalIsIdle),
    };
    return {
        .shared = shared,
        .productionLead = 3 * lead(production, 1),
        .scoreLeadNearLimit = scoreLead * 8 / (8 + turnsLeft),
        .limitWithinFewTurns = 8 / (8 + turnsLeft),
        .limitWithinManyTurns = 60 / (60 + turnsLeft),
        .claimedShare = (stars[Own] + stars[Rival]) / float(m_rules.stars),
        .isHarvestTurn = float(untilHarvest == 0),
        .exchangeRate = squashed(m_exchange - 1.5F),
        .mapSmallness = 6 / float(3 + m_rules.stars),
        .earliness = 20 / (10 + turn),
        .elapsedShare = 4 * turn / (4 * turn + turnsLeft),
        .idleRivalGarrison = rivalIsIdle ? squashed(float(rivalHomeShips) / float(cutoff)) : 0,
        .idleRivalIsPastCutoff = float(rivalIsIdle && rivalHomeShips >= cutoff),
        .ownNeverLaunched = float(sky.traffic[m_seat].fleets == 0),
        .rivalShowsForethought = float(rivalShowsForethought),
        .ownShipsInFlight = scaled(inFlight[Own]),
        .rivalShipsInFlight = scaled(inFlight[Rival]),
        .sendCutoff = scaled(float(cutoff) / 2),
        .rivalLaunchRate = squashed(5 * float(rivalSent.fleets) / turn),
        .rivalMeanFleet =
            squashed(float(rivalSent.ships) / float(std::max(1, rivalSent.fleets) * cutoff)),
    };
}

SideFeatures FeatureExtractor::sideFeatures(const Sky &sky, int index, Side side) const
{
    const Future &future = m_futures[index];
    const auto other = Side(1 - side);
    const Series reach = reachOf(side, index, 0);
    const Series noHelp{};
    const Series claim = oddsAgainst(future, Nobody, reach, noHelp);
    const Series threat = oddsAgainst(future, other, reach, noHelp);
    const Series threatDespiteHelp =
        future.mayHold[other] ? oddsAgainst(future, other, reach, reachOf(other, index, 1))
                              : threat;
    const auto odds = [&](int step) { return step <= m_last ? claim[step] + threat[step] : 0; };

    float nearest = 0;
    for (int star = 0; star < m_rules.stars; ++star) {
        const float nearness = star == index ? 0 : m_fastDiscount[m_input.distance(index, star)];
        nearest = std::max(nearest, nearness * m_futures[star].chance[side][m_last]);
    }
    const float chance = future.chance[side][m_last];
    return {
        .holdsNow = float(sideOf(sky.stars[index].owner) == side),
        .chanceToHoldInTheEnd = chance,
        .chanceToHoldSoon = highestProduct(future.chance[side], m_fastDiscount),
        .nearness = nearest,
        .launchableNextTurn = scaled(future.launchable[side][steps + std::min(1, m_last)]),
        .garrisonInTheEnd = scaled(chance * future.ships[side][m_last]),
        .shipsInbound = scaled(future.inbound[side]),
        .reachIn2Turns = scaled(reach[std::min(2, m_last)]),
        .reachInTheEnd = scaled(reach[m_last] / 2),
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
                                            const SharedFeatures &shared) const
{
    const Future &future = m_futures[index];
    const int production = sky.stars[index].production;
    const int neutralYield = production / 2;
    const float unclaimed = future.chance[Nobody][m_last];
    return {
        .own = sideFeatures(sky, index, Own),
        .rival = sideFeatures(sky, index, Rival),
        .neutralGarrisonInTheEnd = squashed(m_shipScale * unclaimed * future.ships[Nobody][m_last]),
        .production = 4 * (float(production) / m_production - 1),
        .neutralYield = 4 * unclaimed * (2 * float(neutralYield) / m_production - 1),
        .shared = shared,
    };
}

float FeatureExtractor::scaled(float ships) const
{
    return squashed(m_shipScale * ships);
}

} // namespace tf::betelgeuse
