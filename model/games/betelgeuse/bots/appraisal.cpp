#include "model/games/betelgeuse/bots/appraisal.h"

#include "model/core/vectorized.h"

#include <algorithm>
#include <bit>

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
float bell(float deviations)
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

float *tell(float *fact, auto... facts)
{
    ((*fact++ = float(facts)), ...);
    return fact;
}

} // namespace

Appraiser::Appraiser(const Rules &rules, const Sky &sky)
    : m_rules(rules), m_exchange(float(std::max(0.05, rules.defence / (1 - rules.defence)))),
      m_production(float(rules.productionMin + rules.productionMax) / 2), m_futures(rules.stars)
{
    for (int from = 0; from < rules.stars; ++from) {
        for (int to = 0; to < rules.stars; ++to)
            m_portrait.travel.push_back(
                std::uint8_t(std::min(sky.travelTime(from, to), steps - 2)));
    }
    m_horizon = std::clamp(std::ranges::max(m_portrait.travel) + 4, 8, steps);
    m_portrait.stars.resize(rules.stars);
}

VECTORIZED const Portrait &Appraiser::portray(const Sky &sky, int seat, bool rivalShowsForethought)
{
    m_seat = seat;
    if (m_turn != sky.turn)
        measureTime(sky);
    for (int star = 0; star < m_rules.stars; ++star)
        forecast(sky, star);
    describeSky(sky, rivalShowsForethought);
    for (int star = 0; star < m_rules.stars; ++star)
        describeStar(sky, star);
    return m_portrait;
}

Appraiser::Side Appraiser::sideOf(int owner) const
{
    if (owner == neutral)
        return Nobody;
    return owner == m_seat ? Own : Rival;
}

void Appraiser::measureTime(const Sky &sky)
{
    m_turn = sky.turn;
    m_last = std::min(m_horizon - 1, m_rules.turnLimit - sky.turn);
    for (int step = 0; step < steps; ++step) {
        m_harvests[step] = float(m_rules.harvests(sky.turn, sky.turn + step));
        m_patience[step] = step <= m_last ? 1 - 0.04F * float(step) : 0;
        m_haste[step] = step <= m_last ? 3 / float(3 + step) : 0;
    }
}

void Appraiser::forecast(const Sky &sky, int index)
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
        Delayable &launchable = future.launchable[side];
        // Only the second seat has yet to launch in this turn.
        launchable[steps] = side == holder && side == Rival && m_seat == 0 ? float(star.ships) : 0;
        for (int step = 1; step < steps; ++step)
            launchable[steps + step] = future.chance[side][step - 1] * future.ships[side][step - 1];
    }
}

void Appraiser::growFrom(int step, const Moment &moment, int production, Future &future) const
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

/// Survivors are the mean of a bell curve cut off at zero.
void Appraiser::land(Moment &moment, Side attacker, float ships) const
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
            chance * bell(std::clamp(lead.ships / std::sqrt(lead.variance), -9.0F, 9.0F));
        held += captured;
        garrison += captured * std::min(ships, survivors(lead.ships));
        chance -= captured;
        defenders = std::min(defenders, survivors(-lead.ships) / m_exchange);
    }
    moment.chance[attacker] = held;
    moment.ships[attacker] = held > negligibleChance ? garrison / held : 0;
}

Appraiser::Timeline Appraiser::reachOf(Side side, int star, int delay) const
{
    Timeline reach{};
    for (int source = 0; source < m_rules.stars; ++source) {
        if (source == star || !m_futures[source].mayHold[side])
            continue;
        const int trip = m_portrait.travel[star * m_rules.stars + source] + delay;
        const float *launched = &m_futures[source].launchable[side][steps - trip];
#pragma GCC unroll 1
        for (int step = 0; step < steps; ++step)
            reach[step] += launched[step];
    }
    return reach;
}

/// The curve has far longer tails than the true one, so that it still tells a wide margin from a
/// wider.
Appraiser::Timeline Appraiser::oddsAgainst(const Future &future, Side holder,
                                           const Timeline &attack, const Timeline &help) const
{
    Timeline odds{};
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

void Appraiser::describeSky(const Sky &sky, bool rivalShowsForethought)
{
    std::array<float, 2> ships{};
    std::array<float, 2> production{};
    std::array<float, 2> stars{};
    std::array<float, 2> flying{};
    for (int star = 0; star < m_rules.stars; ++star) {
        for (const Side side : {Own, Rival}) {
            const float chance = m_futures[star].chance[side][m_last];
            ships[side] += chance * m_futures[star].ships[side][m_last];
            production[side] += chance * float(sky.stars[star].production);
            stars[side] += chance;
            flying[side] += m_futures[star].inbound[side];
        }
    }
    m_perShip =
        2 * (stars[Own] + stars[Rival] + 1) / (ships[Own] + ships[Rival] + 2 * m_production) / 3;
    const auto lead = [](const std::array<float, 2> &both, float slack) {
        return (both[Own] - both[Rival]) / (both[Own] + both[Rival] + slack);
    };
    const auto turn = float(sky.turn);
    const auto turnsLeft = float(m_rules.turnLimit - sky.turn);
    const float edge = squashed(production[Own] - production[Rival] + lead(ships, 1));
    const int untilHarvest =
        (m_rules.productionCycle - sky.turn % m_rules.productionCycle) % m_rules.productionCycle;
    const Traffic &rivalSent = sky.traffic[1 - m_seat];
    const bool rivalSitsStill = rivalSent.fleets == 0;
    m_portrait.sky = {// Every star is told the first few.
                      1,
                      float(m_seat),
                      3 * lead(ships, m_production),
                      edge,
                      1 / (0.5F + stars[Own]),
                      1 / (0.5F + stars[Rival]),
                      squashed(m_perShip * m_production),
                      float(untilHarvest) / float(m_rules.productionCycle),
                      float(rivalSitsStill),
                      3 * lead(production, 1),
                      edge * 8 / (8 + turnsLeft),
                      8 / (8 + turnsLeft),
                      60 / (60 + turnsLeft),
                      (stars[Own] + stars[Rival]) / float(m_rules.stars),
                      float(untilHarvest == 0),
                      squashed(m_exchange - 1.5F),
                      6 / float(3 + m_rules.stars),
                      20 / (10 + turn),
                      4 * turn / (4 * turn + turnsLeft),
                      rivalSitsStill
                          ? squashed(float(sky.stars[1 - m_seat].ships) / float(m_rules.sendCutoff))
                          : 0,
                      float(rivalSitsStill && sky.stars[1 - m_seat].ships >= m_rules.sendCutoff),
                      float(sky.traffic[m_seat].fleets == 0),
                      float(rivalShowsForethought),
                      squashed(m_perShip * flying[Own]),
                      squashed(m_perShip * flying[Rival]),
                      squashed(m_perShip * float(m_rules.sendCutoff) / 2),
                      squashed(5 * float(rivalSent.fleets) / turn),
                      squashed(float(rivalSent.ships)
                               / float(std::max(1, rivalSent.fleets) * m_rules.sendCutoff))};
}

float *Appraiser::describeSide(const Sky &sky, int index, Side side, float *fact) const
{
    const Future &future = m_futures[index];
    const auto other = Side(1 - side);
    const Timeline reach = reachOf(side, index, 0);
    const Timeline noHelp{};
    const Timeline claim = oddsAgainst(future, Nobody, reach, noHelp);
    const Timeline threat = oddsAgainst(future, other, reach, noHelp);
    const Timeline threatDespiteHelp =
        future.mayHold[other] ? oddsAgainst(future, other, reach, reachOf(other, index, 1))
                              : threat;
    const auto odds = [&](int step) { return step <= m_last ? claim[step] + threat[step] : 0; };
    const auto scaled = [&](float ships) { return squashed(m_perShip * ships); };

    float nearest = 0;
    for (int star = 0; star < m_rules.stars; ++star) {
        const float nearness =
            star == index ? 0 : m_haste[m_portrait.travel[index * m_rules.stars + star]];
        nearest = std::max(nearest, nearness * m_futures[star].chance[side][m_last]);
    }
    const float chance = future.chance[side][m_last];
    return tell(fact, sideOf(sky.stars[index].owner) == side, chance,
                highestProduct(future.chance[side], m_haste), nearest,
                scaled(future.launchable[side][steps + std::min(1, m_last)]),
                scaled(chance * future.ships[side][m_last]), scaled(future.inbound[side]),
                scaled(reach[std::min(2, m_last)]), scaled(reach[m_last] / 2), odds(1), odds(2),
                odds(3), odds(4), highestProduct(threat, m_patience),
                highestProduct(threat, m_haste), highestProduct(threatDespiteHelp, m_patience),
                highestProduct(claim, m_patience), highestProduct(claim, m_haste));
}

void Appraiser::describeStar(const Sky &sky, int index)
{
    const Future &future = m_futures[index];
    const int production = sky.stars[index].production;
    const int neutralYield = production / 2;
    auto &facts = m_portrait.stars[index];
    float *fact = describeSide(sky, index, Rival, describeSide(sky, index, Own, facts.data()));
    const float unclaimed = future.chance[Nobody][m_last];
    fact = tell(fact, squashed(m_perShip * unclaimed * future.ships[Nobody][m_last]),
                4 * (float(production) / m_production - 1),
                4 * unclaimed * (2 * float(neutralYield) / m_production - 1));
    std::copy_n(m_portrait.sky.begin(), facts.data() + facts.size() - fact, fact);
}

} // namespace tf::betelgeuse
