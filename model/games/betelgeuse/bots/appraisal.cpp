#include "model/games/betelgeuse/bots/appraisal.h"

#include "model/games/betelgeuse/rules/odds.h"

#include <algorithm>
#include <cmath>

namespace tf::betelgeuse {
namespace {

double exchangeAt(const Star &star)
{
    return std::max(0.05, expectedLosses(1, star.defence));
}

} // namespace

Appraisal::Appraisal(const Rules &rules, const Routes &routes)
    : m_rules(rules), m_routes(routes), m_stars(rules.stars)
{}

void Appraisal::appraise(const Situation &situation)
{
    const Sky &sky = situation.sky;
    m_situation = &situation;
    m_horizon = std::clamp(m_rules.turnLimit - sky.turn, 0, m_routes.longestTrip() + 1);
    m_forecast.compute(sky, m_rules, m_horizon, situation.seat);
    std::ranges::fill(m_stars, Outlook());
    for (const Fleet &fleet : sky.fleets) {
        int &first = m_stars[fleet.to].firstAttack;
        const int turns = fleet.arrival - sky.turn;
        if (fleet.owner != situation.seat && turns <= m_horizon && (first < 0 || turns < first))
            first = turns;
    }
    for (int star = 0; star < m_rules.stars; ++star) {
        int &surplus = m_stars[star].surplus;
        surplus = sky.stars[star].owner == situation.seat ? sky.stars[star].ships : 0;
        for (int turns = 0; turns <= m_horizon && isAttacked(star); ++turns) {
            const auto [owner, ships] = m_forecast.at(star, turns);
            surplus = owner == situation.seat ? std::min(surplus, ships * 3 / 4) : 0;
        }
        if (sky.stars[star].owner == situation.seat
            || m_forecast.at(star, m_horizon).owner == situation.seat)
            findFrontage(star);
    }
}

void Appraisal::findFrontage(int star)
{
    for (int other = 0; other < m_rules.stars; ++other) {
        const int owner = m_forecast.at(other, m_horizon).owner;
        if (owner == m_situation->seat && other != m_rules.giant())
            continue;
        const float distance = 1 + float(m_routes.trip(star, other)) / m_routes.pace();
        const float worth = other == m_rules.giant() ? 6 : 1 + float(owner != neutral);
        m_stars[star].frontage += worth / (distance * distance);
    }
}

/// Only in a simultaneous turn does help land before the attack that it meets.
bool Appraisal::isOwnOnLanding(int star, int turns) const
{
    const int before =
        turns > 0 ? m_forecast.at(star, turns - 1).owner : m_situation->sky.stars[star].owner;
    return m_forecast.at(star, turns).owner == m_situation->seat
           || (m_rules.isSimultaneous && before == m_situation->seat);
}

Purpose Appraisal::purposeOf(int star, int turns) const
{
    const int owner = m_situation->sky.stars[star].owner;
    if (isOwnOnLanding(star, turns)) {
        if (owner != m_situation->seat)
            return isAttacked(star) ? Purpose::Hold : Purpose::Take;
        return isAttacked(star) ? Purpose::Hold : Purpose::Regroup;
    }
    if (owner == m_situation->seat)
        return Purpose::Retake;
    const int holder = m_forecast.at(star, turns).owner;
    return holder == owner ? Purpose::Take : Purpose::Snipe;
}

int Appraisal::shipsNeeded(int star, int turns, Caution caution) const
{
    const Star &goal = m_situation->sky.stars[star];
    const double exchange = exchangeAt(goal);
    const auto [holder, garrison] = m_forecast.at(star, turns);
    double losses = laterLosses(star, turns);
    double doubt = 0;
    if (isOwnOnLanding(star, turns) || holder == neutral)
        losses += caution.cover * rivalShipsWithin(star, turns + 1) / exchange;
    else
        losses += caution.cover * rivalShipsWithin(star, turns - 1) * exchange;
    if (!isOwnOnLanding(star, turns)) {
        losses += garrison * exchange;
        doubt = garrison * exchange * m_situation->doubts[star] / 2;
    } else if (holder != m_situation->seat) {
        losses += garrison / exchange;
    }
    const double deviation = std::sqrt(losses / (1 - goal.defence) + doubt * doubt);
    return int(1.5 + losses + caution.deviations * deviation)
           - (holder == m_situation->seat ? garrison : 0);
}

int Appraisal::fewestToTry(int star, int turns) const
{
    const Star &goal = m_situation->sky.stars[star];
    const double losses = m_forecast.at(star, turns).ships * exchangeAt(goal);
    return isOwnOnLanding(star, turns)
               ? 1
               : std::max(1, int(losses - 1.3 * std::sqrt(losses / (1 - goal.defence))));
}

/// What the fleets that land afterwards will cost the star, less what it gains before they do.
double Appraisal::laterLosses(int star, int turns) const
{
    if (!isAttacked(star))
        return 0;
    const Sky &sky = m_situation->sky;
    double losses = 0;
    int firstArrival = m_rules.turnLimit;
    for (const Fleet &fleet : sky.fleets) {
        if (fleet.to != star || fleet.arrival <= sky.turn + turns)
            continue;
        const bool isOwn = fleet.owner == m_situation->seat;
        losses += isOwn ? -fleet.ships / 2.0 : fleet.ships / exchangeAt(sky.stars[star]);
        firstArrival = isOwn ? firstArrival : std::min(firstArrival, fleet.arrival);
    }
    const int harvests = m_rules.harvests(sky.turn + turns + 1, firstArrival);
    return std::max(0.0, losses - harvests * sky.stars[star].dealtProduction());
}

int Appraisal::rivalShipsWithin(int star, int turns) const
{
    int ships = 0;
    for (const int other : m_routes.neighboursOf(star)) {
        const int wait = turns - m_routes.trip(star, other);
        if (wait < 0)
            break;
        const auto [owner, garrison] = m_forecast.at(other, std::min(wait, m_horizon));
        ships += owner == neutral || owner == m_situation->seat ? 0 : garrison;
    }
    return ships;
}

} // namespace tf::betelgeuse
