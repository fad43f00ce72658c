#include "model/games/betelgeuse/bots/strategist.h"

#include "model/games/betelgeuse/rules/odds.h"

#include <algorithm>
#include <numeric>

namespace tf::betelgeuse {

Strategist::Strategist(const Rules &rules, const Sky &sky)
    : m_rules(rules), m_exchange(rules.stars), m_unsent(rules.stars), m_spare(rules.stars),
      m_reserve(rules.stars), m_deadline(rules.stars), m_placement(rules.stars)
{
    m_travel.reserve(std::size_t(rules.stars) * rules.stars);
    for (int from = 0; from < rules.stars; ++from) {
        for (int to = 0; to < rules.stars; ++to)
            m_travel.push_back(std::uint8_t(sky.travelTime(from, to)));
    }
    m_farthest = std::ranges::max(m_travel);
}

const Orders &Strategist::plan(const Sky &sky, int seat, const Style &style)
{
    m_sky = &sky;
    m_seat = seat;
    m_style = style;
    m_orders.clear();
    survey();
    if (std::ranges::all_of(m_own, [&](int star) { return sky.stars[star].ships == 0; }))
        return m_orders;

    m_forecast.compute(sky, m_rules, m_horizon);
    for (const int star : m_own)
        countSpare(star);
    for (const int star : m_own)
        defend(star);
    attackBestTargets();
    raid();
    advance();
    return m_orders;
}

void Strategist::survey()
{
    // The coach also looks at a game that has ended at the limit.
    const int turnsLeft = std::max(0, m_rules.turnLimit - m_sky->turn);
    m_horizon = std::min({m_farthest + m_rules.productionCycle, longestHorizon, turnsLeft});
    for (int turns = 0; turns <= m_horizon; ++turns)
        m_harvests[turns] = m_rules.harvests(m_sky->turn, m_sky->turn + turns);
    m_standings = m_sky->standings();
    m_own.clear();
    m_enemies.clear();
    for (int star = 0; star < m_rules.stars; ++star) {
        m_exchange[star] = std::max(0.05, expectedLosses(1, m_sky->stars[star].defence));
        const int owner = m_sky->stars[star].owner;
        if (owner == m_seat)
            m_own.push_back(star);
        else if (owner != neutral)
            m_enemies.push_back(star);
    }
}

/// The ships that enemies could land on a star by each turn, from their other stars.
void Strategist::addEnemyReach(int star, ShipsByTurn &reach, int onlySeat) const
{
    std::fill_n(reach.begin(), m_horizon + 1, 0.0);
    for (const int enemy : m_enemies) {
        const Star &source = m_sky->stars[enemy];
        // A seat that has had its turn cannot launch until the next.
        const int turns =
            travel(enemy, star) + (source.owner < m_seat && !m_rules.isSimultaneous ? 1 : 0);
        if (enemy != star && turns <= m_horizon
            && (onlySeat == neutral || source.owner == onlySeat))
            reach[turns] += source.ships;
    }
    std::partial_sum(reach.begin(), reach.begin() + m_horizon + 1, reach.begin());
}

void Strategist::countSpare(int star)
{
    ShipsByTurn arrivals;
    std::fill_n(arrivals.begin(), m_horizon + 1, 0.0);
    for (const Fleet &fleet : m_sky->fleets) {
        if (fleet.to == star && fleet.arrival - m_sky->turn <= m_horizon)
            arrivals[fleet.arrival - m_sky->turn] +=
                fleet.owner == m_seat ? fleet.ships
                                      : -fleet.ships * m_style.defenceFactor / m_exchange[star];
    }
    ShipsByTurn threat;
    addEnemyReach(star, threat, neutral);
    ShipsByTurn help;
    std::fill_n(help.begin(), m_horizon + 1, 0.0);
    for (const int other : m_own) {
        if (other != star && travel(other, star) < m_horizon)
            help[travel(other, star) + 1] += m_sky->stars[other].ships;
    }

    const double garrison = m_sky->stars[star].ships;
    double spare = garrison;
    double spareUnderThreat = garrison;
    double arrived = 0;
    double helpers = 0;
    m_deadline[star] = -1;
    m_unsent[star] = m_sky->stars[star].ships;
    // Several rivals have each other to fear too, and never all attack at once.
    const auto rivals =
        std::max<std::ptrdiff_t>(1, std::ranges::count_if(m_standings, &Standing::isIn) - 1);
    const double reserveShare =
        (m_own.size() == 1 ? m_style.onlyStarReserveShare : m_style.reserveShare) / double(rivals);
    for (int turns = 0; turns <= m_horizon; ++turns) {
        arrived += arrivals[turns];
        const double left = garrison + growth(star, turns + 1) + arrived;
        if (left < 0 && m_deadline[star] < 0)
            m_deadline[star] = turns;
        spare = std::min(spare, left);
        spareUnderThreat =
            std::min(spareUnderThreat, left + m_style.helpShare * helpers
                                           - reserveShare * threat[turns] / m_exchange[star]);
        helpers += help[turns];
    }
    m_spare[star] = spare;
    m_reserve[star] = std::clamp(spare - spareUnderThreat, 0.0, std::max(0.0, spare));
}

void Strategist::defend(int star)
{
    // Where fleets land in the order of their launch, help must come a turn early.
    const int longestTrip = m_deadline[star] - (m_rules.isSimultaneous ? 0 : 1);
    while (m_spare[star] < 0) {
        int nearest = noStar;
        for (const int other : m_own) {
            if (m_spare[other] >= 1 && travel(other, star) <= longestTrip
                && (nearest == noStar || travel(other, star) < travel(nearest, star)))
                nearest = other;
        }
        if (nearest == noStar)
            return;
        const int ships = int(std::min(m_spare[nearest], std::ceil(-m_spare[star])));
        send(nearest, star, ships);
        m_spare[star] += ships;
    }
}

void Strategist::attackBestTargets()
{
    m_attacks.clear();
    for (int target = 0; target < m_rules.stars; ++target) {
        const bool isRescued = m_sky->stars[target].owner == m_seat && m_spare[target] >= 0;
        if (isRescued || m_forecast.at(target, m_horizon).owner == m_seat)
            continue;
        if (const auto attack = bestAttackOn(target))
            m_attacks.push_back(*attack);
    }
    std::ranges::sort(m_attacks, {},
                      [](const Attack &attack) { return std::pair(-attack.merit, attack.target); });
    for (const Attack &attack : m_attacks) {
        // Better targets may have taken the ships that this one counted on.
        if (const auto still = &attack == m_attacks.data() ? attack : bestAttackOn(attack.target))
            commit(*still);
    }
}

double Strategist::worthOf(int star, int holder) const
{
    return (holder == neutral ? 1 : m_style.enemyStarWorth)
           * (star == m_rules.giant() ? m_style.giantWorth : 1);
}

double Strategist::marginAgainst(int holder) const
{
    int rival = 0;
    for (int seat = 0; seat < m_rules.players; ++seat)
        rival = std::max(rival, seat == m_seat ? 0 : m_standings[seat].production);
    const double adjustment = m_standings[m_seat].production > rival ? m_style.marginAddedWhenAhead
                                                                     : -m_style.marginCutWhenBehind;
    if (holder == neutral)
        return m_style.neutralMargin + adjustment;
    return (m_standings[holder].stars == 1 ? m_style.lastStarMargin : m_style.enemyMargin)
           + adjustment;
}

double Strategist::available(int star, bool isAgainstEnemy) const
{
    return std::clamp(m_spare[star]
                          - m_reserve[star] * (isAgainstEnemy ? m_style.keptReserveShare : 1),
                      0.0, double(m_unsent[star]));
}

std::optional<Strategist::Attack> Strategist::bestAttackOn(int target) const
{
    const int holder = m_forecast.at(target, m_horizon).owner;
    ShipsByTurn supply;
    std::fill_n(supply.begin(), m_horizon + 1, 0.0);
    for (const int star : m_own) {
        const int trip = travel(star, target);
        const double ships = available(star, holder != neutral);
        for (int turns = trip; turns <= m_horizon && star != target; ++turns)
            supply[turns] += ships + (ships >= 1 ? growth(star, turns - trip) : 0);
    }
    ShipsByTurn enemy;
    if (holder != neutral)
        addEnemyReach(target, enemy, holder);

    std::optional<Attack> best;
    for (int turns = 0; turns <= m_horizon; ++turns) {
        const Forecast::Garrison &then = m_forecast.at(target, turns);
        if (then.owner != holder || supply[turns] <= then.ships * m_exchange[target] / 3)
            continue;
        const double reinforcements =
            holder == neutral || turns == 0 ? 0 : m_style.reinforcementShare * enemy[turns - 1];
        const double needed = shipsToTake(target, turns, reinforcements, marginAgainst(holder));
        if (supply[turns] < needed)
            continue;
        const double production = m_sky->stars[target].dealtProduction() + m_rules.growth / 2.0;
        const double worth = production * worthOf(target, holder);
        const double merit =
            worth / (1 + then.ships * m_exchange[target] + m_style.costOfWaiting * turns);
        if (!best || merit > best->merit)
            best = {target, turns, shipsToTake(target, turns, reinforcements, m_style.fullMargin),
                    merit};
    }
    return best;
}

double Strategist::shipsToTake(int target, int turns, double reinforcements,
                               double deviations) const
{
    const double losses =
        (m_forecast.at(target, turns).ships + reinforcements) * m_exchange[target];
    double ships = std::max(
        1.0, 1 + losses + deviations * std::sqrt(losses / (1 - m_sky->stars[target].defence)));
    for (const Fleet &fleet : m_sky->fleets) {
        if (fleet.to == target && fleet.owner != m_seat && fleet.arrival > m_sky->turn + turns)
            ships += fleet.ships / m_exchange[target];
    }
    return ships;
}

/// Stars at the right distance launch now. Nearer ones set ships aside, and will launch in time.
void Strategist::commit(const Attack &attack)
{
    const bool isAgainstEnemy = m_forecast.at(attack.target, m_horizon).owner != neutral;
    double missing = attack.wanted;
    for (int trip = 0; trip <= attack.turns && missing > 0; ++trip) {
        for (const int star : m_own) {
            const double ships = std::min(available(star, isAgainstEnemy), std::ceil(missing));
            if (star == attack.target || travel(star, attack.target) != trip || ships < 1)
                continue;
            missing -= ships + growth(star, attack.turns - trip);
            if (trip == attack.turns)
                send(star, attack.target, int(ships));
            else
                m_spare[star] -= ships;
        }
    }
}

/// A star that has been left almost empty is worth a few ships, even from one that needs them all.
void Strategist::raid()
{
    for (const int target : m_enemies) {
        if (m_forecast.at(target, m_horizon).owner == m_seat
            || std::ranges::count(m_orders, target, &Launch::to) > 0)
            continue;
        for (const int star : m_own) {
            const int trip = travel(star, target);
            if (trip > m_horizon || m_forecast.at(target, trip).ships > m_unsent[star])
                continue;
            const int ships = int(std::ceil(shipsToTake(target, trip, 0, m_style.enemyMargin)));
            if (ships <= std::min(m_style.raidShare, 1.0) * m_unsent[star]) {
                send(star, target, ships);
                break;
            }
        }
    }
}

void Strategist::advance()
{
    if (m_own.size() < 2
        || std::ranges::none_of(m_own, [&](int star) { return available(star, false) >= 1; }))
        return;
    for (const int star : m_own) {
        m_placement[star] = 0;
        for (int target = 0; target < m_rules.stars; ++target) {
            const int owner = m_forecast.at(target, m_horizon).owner;
            const double distance = 1 + travel(star, target);
            if (owner != m_seat || target == m_rules.giant())
                m_placement[star] += worthOf(target, owner) / (distance * distance);
        }
    }
    for (const int star : m_own) {
        const auto appeal = [&](int other) {
            const bool isSafe =
                m_forecast.at(other, m_horizon).owner == m_seat && travel(star, other) <= m_horizon;
            return isSafe ? m_placement[other] / (1 + 0.1 * travel(star, other)) : 0;
        };
        const int ships = int(available(star, false));
        const int front =
            ships * 4 > m_sky->stars[star].ships ? std::ranges::max(m_own, {}, appeal) : star;
        if (front != star && appeal(front) > m_style.advanceThreshold * m_placement[star])
            send(star, front, ships);
    }
}

void Strategist::send(int from, int to, int ships)
{
    m_orders.push_back({from, to, ships});
    m_spare[from] -= ships;
    m_unsent[from] -= ships;
}

} // namespace tf::betelgeuse
