#include "model/games/betelgeuse/evaluation/star_futures.h"

#include "model/games/betelgeuse/rules/odds.h"

#include <algorithm>
#include <bit>
#include <cmath>

// `unroll 1` keeps GCC from unrolling a short loop before it has had the chance to vectorise it.

namespace tf::betelgeuse {
namespace {

constexpr float negligibleChance = 0.001F;

/// Close to the normal distribution's share below so many deviations, and much quicker.
float normalCdf(float deviations)
{
    const float stretched = deviations * (0.8F + 0.35F * deviations * deviations);
    return 0.5F + 0.5F * stretched / std::sqrt(1 + stretched * stretched);
}

/// By how many ships an attack should succeed, and the variance of that.
struct Lead
{
    Lead(float attackers, float defenders, float exchange, float doubt)
        : ships(attackers - defenders * exchange + (exchange - 1) / 2),
          variance(0.001F + (attackers + defenders) * exchange * defenders / (defenders + 0.5F)
                   + (doubt * exchange * defenders) * (doubt * exchange * defenders) / 2)
    {}

    float ships;
    float variance;
};

} // namespace

StarFutures::StarFutures(const Rules &rules, const Sky &sky)
    : m_rules(rules), m_exchange(float(std::max(0.05, expectedLosses(1, rules.defence)))),
      m_futures(rules.stars)
{
    for (int from = 0; from < rules.stars; ++from) {
        for (int to = 0; to < rules.stars; ++to)
            m_trips.push_back(std::uint8_t(std::min(sky.travelTime(from, to), steps - 2)));
    }
    m_horizon = std::clamp(std::ranges::max(m_trips) + 4, 8, steps);
}

void StarFutures::compute(const Sky &sky, int seat, std::span<const float> doubts)
{
    m_seat = seat;
    if (m_turn != sky.turn) {
        m_turn = sky.turn;
        m_last = std::clamp(m_rules.turnLimit - sky.turn, 0, m_horizon - 1);
        for (int step = 0; step < steps; ++step)
            m_harvests[step] = float(m_rules.harvests(sky.turn, sky.turn + step));
    }
    for (int star = 0; star < m_rules.stars; ++star) {
        m_futures[star].doubt = {0, doubts[star], doubts[star]};
        forecast(sky, star);
    }
}

StarFutures::Side StarFutures::sideOf(int owner) const
{
    if (owner == neutral)
        return Nobody;
    return owner == m_seat ? Own : Rival;
}

void StarFutures::forecast(const Sky &sky, int index)
{
    const Star &star = sky.stars[index];
    const Side holder = sideOf(star.owner);
    Future &future = m_futures[index];
    future.mayHold = {};
    future.inbound = {};
    Moment moment;
    moment.chance[holder] = 1;
    moment.ships[holder] = float(star.ships) + m_harvests[0] * float(star.yield(m_rules));
    growFrom(0, moment, star.production, future);

    unsigned landings = 0;
    for (const Fleet &fleet : sky.fleets) {
        if (fleet.to == index && fleet.arrival - sky.turn <= m_last)
            landings |= 1U << (fleet.arrival - sky.turn);
    }
    for (; landings != 0; landings &= landings - 1)
        landFleetsAt(std::countr_zero(landings), sky, index);

    const bool mayYetLaunch = holder == Rival && (m_rules.hasSecrets() || star.owner > m_seat);
    for (const Side side : {Own, Rival}) {
        PaddedSeries &launchable = future.launchable[side];
        launchable[steps] = side == Rival && mayYetLaunch ? float(star.ships) : 0;
        for (int step = 1; step < steps; ++step)
            launchable[steps + step] = future.chance[side][step - 1] * future.ships[side][step - 1];
    }
}

void StarFutures::landFleetsAt(int step, const Sky &sky, int index)
{
    const Star &star = sky.stars[index];
    Future &future = m_futures[index];
    Moment moment;
    for (const Side side : {Own, Rival, Nobody}) {
        moment.chance[side] = future.chance[side][step];
        moment.ships[side] = future.ships[side][step];
    }
    std::array<float, 2> merged{};
    for (const Fleet &fleet : sky.fleets) {
        if (fleet.to != index || fleet.arrival != sky.turn + step)
            continue;
        const Side side = fleet.owner == m_seat ? Own : Rival;
        const auto ships = float(fleet.ships);
        future.inbound[side] += ships;
        if (side == Rival && sideOf(star.owner) == Rival && fleet.owner != star.owner)
            moment.ships[Rival] = std::abs(moment.ships[Rival] - ships / m_exchange);
        else if (m_rules.isSimultaneous)
            merged[side] += ships;
        else
            land(moment, side, ships, future);
    }
    const Side first = moment.chance[Own] >= moment.chance[Rival] ? Own : Rival;
    for (const Side side : {first, Side(1 - first)}) {
        if (merged[side] > 0)
            land(moment, side, merged[side], future);
    }
    growFrom(step, moment, star.production, future);
}

/// Survivors are the mean of a normal distribution cut off at zero.
void StarFutures::land(Moment &moment, Side attacker, float ships, const Future &future) const
{
    float held = moment.chance[attacker];
    float garrison = held * (moment.ships[attacker] + ships);
    for (const Side side : {Side(1 - attacker), Nobody}) {
        float &chance = moment.chance[side];
        float &defenders = moment.ships[side];
        if (chance < negligibleChance)
            continue;
        const Lead lead(ships, defenders, m_exchange, future.doubt[side]);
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

void StarFutures::growFrom(int step, const Moment &moment, int production, Future &future) const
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

StarFutures::Series StarFutures::reachOf(Side side, int star, int delay) const
{
    Series reach{};
    for (int source = 0; source < m_rules.stars; ++source) {
        if (source == star || !m_futures[source].mayHold[side])
            continue;
        const int trip = m_trips[star * m_rules.stars + source] + delay;
        const auto launched = std::span(m_futures[source].launchable[side]).subspan(steps - trip);
#pragma GCC unroll 1
        for (int step = 0; step < steps; ++step)
            reach[step] += launched[step];
    }
    return reach;
}

/// The curve has far longer tails than the true one, so that it still tells a wide margin from a
/// wider.
StarFutures::Series StarFutures::oddsAgainst(int star, Side holder, const Series &attack,
                                             const Series &help) const
{
    const Future &future = m_futures[star];
    Series odds{};
    if (!future.mayHold[holder])
        return odds;
    const float exchange = m_exchange;
    const float doubt = future.doubt[holder];
#pragma GCC unroll 1
    for (int step = 0; step < steps; ++step) {
        const Lead lead(attack[step], future.ships[holder][step] + help[step], exchange, doubt);
        const float chance =
            0.5F + 0.5F * lead.ships / std::sqrt(1.5F * lead.variance + lead.ships * lead.ships);
        odds[step] = future.chance[holder][step] * chance * attack[step] / (attack[step] + 0.1F);
    }
    return odds;
}

} // namespace tf::betelgeuse
