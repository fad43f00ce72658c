#include "model/games/betelgeuse/duel/appraisal.h"

#include "model/core/vectorized.h"

#include <algorithm>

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

} // namespace

Appraiser::Appraiser(const Rules &rules, const Sky &sky)
    : m_rules(rules), m_exchange(float(std::max(0.05, rules.defence / (1 - rules.defence)))),
      m_production(float(rules.productionMin + rules.productionMax) / 2), m_futures(rules.stars)
{
    for (int from = 0; from < rules.stars; ++from) {
        for (int to = 0; to < rules.stars; ++to)
            m_travel.push_back(
                std::uint8_t(std::min(sky.travelTime(from, to), longestHorizon - 2)));
    }
    m_horizon = std::min(longestHorizon, std::ranges::max(m_travel) + 4);
    m_portrait.stars.resize(rules.stars);
}

VECTORIZED const Portrait &Appraiser::portray(const Sky &sky, int seat)
{
    m_seat = seat;
    m_last = std::min(m_horizon - 1, m_rules.turnLimit - sky.turn);
    for (int star = 0; star < m_rules.stars; ++star)
        forecast(sky, star);
    describeSky(sky);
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

void Appraiser::forecast(const Sky &sky, int index)
{
    const Star &star = sky.stars[index];
    Future &future = m_futures[index];
    future = {};
    const Side holder = sideOf(star.owner);
    future.chance[holder][0] = 1;
    future.ships[holder][0] = float(star.ships);
    // Only the second seat has yet to launch in this turn.
    if (holder == Rival && m_seat == 0)
        future.launchable[Rival][0] = float(star.ships);

    unsigned landings = 0;
    for (const Fleet &fleet : sky.fleets)
        landings |= fleet.to == index ? 1U << std::min(fleet.arrival - sky.turn, m_horizon - 1) : 0;
    int phase = sky.turn % m_rules.productionCycle;
    for (int turns = 0; turns <= m_last;
         ++turns, phase = phase + 1 == m_rules.productionCycle ? 0 : phase + 1) {
        for (const Side side : {Own, Rival, Nobody}) {
            const int before = std::max(0, turns - 1);
            future.chance[side][turns] = future.chance[side][before];
            future.ships[side][turns] =
                future.ships[side][before]
                + float(phase == 0 ? star.production >> int(side == Nobody) : 0);
            if (side != Nobody && turns > 0)
                future.launchable[side][turns] =
                    future.chance[side][before] * future.ships[side][before];
        }
        if ((landings >> turns & 1) == 0)
            continue;
        for (const Fleet &fleet : sky.fleets) {
            if (fleet.to == index && std::min(fleet.arrival - sky.turn, m_horizon - 1) == turns)
                land(future, turns, sideOf(fleet.owner), float(fleet.ships));
        }
    }
}

/// Survivors are the mean of a bell curve cut off at zero.
void Appraiser::land(Future &future, int turns, Side attacker, float ships) const
{
    float held = future.chance[attacker][turns];
    float garrison = held * (future.ships[attacker][turns] + ships);
    for (const Side side : {Side(1 - attacker), Nobody}) {
        float &chance = future.chance[side][turns];
        float &defenders = future.ships[side][turns];
        if (chance < negligibleChance)
            continue;
        const float surplus = ships - defenders * m_exchange;
        const float spread = std::sqrt(defenders * m_exchange * (1 + m_exchange));
        const auto survivors = [spread](float lead) {
            return std::max(1.0F, (lead + std::sqrt(lead * lead + 2.6F * spread * spread)) / 2);
        };
        const float captured = chance * bell(margin(ships, defenders));
        held += captured;
        garrison += captured * std::min(ships, survivors(surplus));
        chance -= captured;
        defenders = std::min(defenders, survivors(-surplus) / m_exchange);
    }
    future.chance[attacker][turns] = held;
    future.ships[attacker][turns] = held > negligibleChance ? garrison / held : 0;
}

/// What each side could land on a star at each step, from all its other stars.
void Appraiser::gatherReach(int star, std::array<Timeline, 2> &reach) const
{
    std::array<std::array<float, std::size_t{2} * longestHorizon>, 2> sums{};
    for (int source = 0; source < m_rules.stars; ++source) {
        const int trip = m_travel[star * m_rules.stars + source];
        for (const Side side : {Own, Rival}) {
            const Timeline &launchable = m_futures[source].launchable[side];
            if (source == star || launchable[1] + launchable[m_last] == 0)
                continue;
            for (int turns = 0; turns < longestHorizon; ++turns)
                sums[side][trip + turns] += launchable[turns];
        }
    }
    for (const Side side : {Own, Rival})
        std::copy_n(sums[side].begin(), longestHorizon, reach[side].begin());
}

Appraiser::Opening Appraiser::openingOf(const Future &future, Side holder, const Timeline &attack,
                                        const Timeline &help) const
{
    Opening opening;
    for (int turns = 0; turns <= m_last; ++turns) {
        const float held = future.chance[holder][turns];
        if (held < 0.02F || attack[turns] < 1)
            continue;
        const float defenders = future.ships[holder][turns];
        const float patience = 1 - 0.04F * float(turns);
        const float chance = held * bell(margin(attack[turns], defenders));
        opening.chance = std::max(opening.chance, patience * chance);
        opening.chanceDespiteHelp =
            std::max(opening.chanceDespiteHelp,
                     patience * held
                         * bell(margin(attack[turns], defenders + help[std::max(0, turns - 1)])));
        opening.soon = std::max(opening.soon, chance * 3 / float(3 + turns));
    }
    return opening;
}

/// By how many standard deviations an attack should succeed.
float Appraiser::margin(float attackers, float defenders) const
{
    return (attackers - defenders * m_exchange)
           / std::sqrt(0.01F + (attackers + defenders) * m_exchange);
}

void Appraiser::describeSky(const Sky &sky)
{
    std::array<float, 2> ships{};
    std::array<float, 2> production{};
    std::array<float, 2> stars{};
    for (int star = 0; star < m_rules.stars; ++star) {
        for (const Side side : {Own, Rival}) {
            const float chance = m_futures[star].chance[side][m_last];
            ships[side] += chance * m_futures[star].ships[side][m_last];
            production[side] += chance * float(sky.stars[star].production);
            stars[side] += chance;
        }
    }
    m_perShip =
        2 * (stars[Own] + stars[Rival] + 1) / (ships[Own] + ships[Rival] + 2 * m_production) / 3;
    const auto lead = [](const std::array<float, 2> &both, float slack) {
        return (both[Own] - both[Rival]) / (both[Own] + both[Rival] + slack);
    };
    const auto turnsLeft = float(m_rules.turnLimit - sky.turn);
    const float edge = squashed(production[Own] - production[Rival] + lead(ships, 1));
    const int untilHarvest =
        (m_rules.productionCycle - sky.turn % m_rules.productionCycle) % m_rules.productionCycle;
    m_portrait.sky = {1,
                      float(m_seat),
                      3 * lead(ships, m_production),
                      3 * lead(production, 1),
                      edge,
                      edge * 8 / (8 + turnsLeft),
                      8 / (8 + turnsLeft),
                      60 / (60 + turnsLeft),
                      1 / (0.5F + stars[Own]),
                      1 / (0.5F + stars[Rival]),
                      (stars[Own] + stars[Rival]) / float(m_rules.stars),
                      squashed(m_perShip * m_production),
                      float(untilHarvest) / float(m_rules.productionCycle),
                      float(untilHarvest == 0),
                      squashed(m_exchange - 1.5F),
                      6 / float(3 + m_rules.stars)};
}

void Appraiser::describeStar(const Sky &sky, int index)
{
    const Star &star = sky.stars[index];
    const Future &future = m_futures[index];
    std::array<Timeline, 2> reach;
    gatherReach(index, reach);
    std::array<float, 2> nearest{};
    for (int other = 0; other < m_rules.stars; ++other) {
        const float nearness =
            other == index ? 0 : 2 / float(2 + m_travel[index * m_rules.stars + other]);
        for (const Side side : {Own, Rival})
            nearest[side] =
                std::max(nearest[side], nearness * m_futures[other].chance[side][m_last]);
    }

    auto fact = m_portrait.stars[index].begin();
    const auto tell = [&fact](auto... facts) { ((*fact++ = float(facts)), ...); };
    const Timeline noHelp{};
    for (const Side side : {Own, Rival}) {
        const float chance = future.chance[side][m_last];
        const Opening threat = openingOf(future, side, reach[1 - side], reach[side]);
        const Opening claim = openingOf(future, Nobody, reach[side], noHelp);
        tell(sideOf(star.owner) == side, chance,
             squashed(m_perShip * future.launchable[side][std::min(1, m_last)]),
             squashed(m_perShip * chance * future.ships[side][m_last]), threat.chance,
             threat.chanceDespiteHelp, threat.soon, claim.chance, claim.soon, nearest[side],
             squashed(m_perShip * reach[side][std::min(2, m_last)]));
    }
    const auto &all = m_portrait.sky;
    tell(squashed(m_perShip * future.chance[Nobody][m_last] * future.ships[Nobody][m_last]),
         2 * (float(star.production) / m_production - 1), all[0], all[1], all[2], all[4], all[8],
         all[9], all[11], all[12]);
}

} // namespace tf::betelgeuse
