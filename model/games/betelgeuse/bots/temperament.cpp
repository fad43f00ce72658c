#include "model/games/betelgeuse/bots/temperament.h"

#include "model/games/betelgeuse/bots/novice.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

/// For how many turns the seat has sat on at least this many ships without ever sending one.
int turnsOfHoarding(const View &view, int seat, int ships)
{
    const Rules &rules = view.rules;
    const Star &home = view.sky.stars[seat];
    // Exactly every ship: a rival that has ever launched may be merely patient, and would punish a
    // gamble.
    const int produced = rules.startShips + rules.harvests(1, view.sky.turn - 1) * home.production;
    if (!view.sees(home) || home.owner != seat || home.ships != produced
        || view.sky.standings()[seat].stars > 1)
        return 0;
    const int harvestsNeeded =
        (std::max(0, ships - rules.startShips) + home.production - 1) / home.production;
    return std::max(0, view.sky.turn - 1 - harvestsNeeded * rules.productionCycle);
}

/// Small fleets, far goals and large reserves all take some thought.
bool showsForethought(const View &view, int seat)
{
    const int cutoff = view.rules.sendCutoff;
    const auto &stars = view.sky.stars;
    const auto isDeliberate = [&](const Fleet &fleet) {
        const auto distance = [&](int star) {
            return squaredDistance(stars[fleet.from].place, stars[star].place);
        };
        if (fleet.owner != seat)
            return false;
        const int nearest = cheapestTarget(view.sky, seat, distance);
        const bool isFreshHelp = fleet.launch >= view.sky.turn - 1 && stars[fleet.to].owner == seat;
        return fleet.ships < cutoff / 2 || isFreshHelp
               || (nearest != noStar && distance(fleet.to) > distance(nearest));
    };
    const auto wasMeasured = [&](const Battle &battle) {
        return battle.attacker == seat && battle.attackers < cutoff / 2;
    };
    // Waiting for large fleets makes for slow growth.
    const int fleetsSoFar =
        (view.rules.startShips + view.rules.productionMax * view.rules.harvests(1, view.sky.turn))
        / cutoff;
    const bool grewTooFast = view.sky.standings()[seat].stars > 1 + fleetsSoFar;
    const auto isReserve = [&](const Star &star) {
        return star.owner == seat && star.ships > 2 * cutoff;
    };
    return grewTooFast || std::ranges::any_of(view.sky.fleets, isDeliberate)
           || std::ranges::any_of(view.battles, wasMeasured)
           || std::ranges::any_of(view.sky.stars, isReserve);
}

} // namespace

Reputation::Reputation(const View &view, int seat)
{
    constexpr int turnsToSeemAsleep = 12;
    m_isIdle = turnsOfHoarding(view, seat, view.rules.sendCutoff) >= turnsToSeemAsleep;
    m_isUntested = !m_isIdle && turnsOfHoarding(view, seat, 1) >= 2;
    if (!view.viewer.knowsSecretsOf(seat) || showsForethought(view, seat))
        return;
    // A planner would have shown itself within a production cycle of having ships.
    const int firstChance = view.rules.startShips > 0 ? 0 : view.rules.productionCycle;
    m_impulsiveness = view.sky.turn > firstChance + view.rules.productionCycle ? 0.8 : 0;
}

Temperament Reputation::draw(Random &random) const
{
    if (m_isIdle)
        return Temperament::Idle;
    if (random.chance(m_impulsiveness))
        return Temperament::Impulsive;
    return random.chance(0.6) ? Temperament::Steady : Temperament::Sharp;
}

} // namespace tf::betelgeuse
