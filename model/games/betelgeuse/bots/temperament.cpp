#include "model/games/betelgeuse/bots/temperament.h"

#include "model/games/betelgeuse/bots/belief.h"
#include "model/games/betelgeuse/bots/novice.h"

#include <algorithm>
#include <numeric>

namespace tf::betelgeuse {

float ByTemperament::weighedBy(const ByTemperament &chances) const
{
    return std::inner_product(begin(), end(), chances.begin(), 0.0F);
}

Temperament ByTemperament::draw(Random &random) const
{
    double left = random.fraction();
    for (int index = temperamentCount - 1; index > 0; --index) {
        left -= (*this)[index];
        if (left < 0)
            return Temperament(index);
    }
    return Temperament::Sharp;
}

bool showsForethought(const View &view, int seat)
{
    const int cutoff = view.rules.sendCutoff;
    const Sky sky = believedSky(view);
    const auto &stars = sky.stars;
    const auto isDeliberate = [&](const Fleet &fleet) {
        const auto distance = [&](int star) {
            return squaredDistance(stars[fleet.from].place, stars[star].place);
        };
        if (fleet.owner != seat)
            return false;
        const int nearest = cheapestTarget(sky, seat, distance);
        const bool isFreshHelp = fleet.launch >= sky.turn - 1 && stars[fleet.to].owner == seat;
        return fleet.ships < cutoff / 2 || isFreshHelp
               || (nearest != noStar && distance(fleet.to) > distance(nearest));
    };
    const auto wasMeasured = [&](const Battle &battle) {
        return battle.attacker == seat && battle.attackers < cutoff / 2;
    };
    // Waiting for large fleets makes for slow growth.
    const int fleetsSoFar =
        (view.rules.startShips + view.rules.productionMax * view.rules.harvests(1, sky.turn))
        / cutoff;
    const bool grewTooFast = sky.standings()[seat].stars > 1 + fleetsSoFar;
    const auto isReserve = [&](const Star &star) {
        return star.owner == seat && star.ships > 2 * cutoff;
    };
    const Traffic &sent = sky.traffic[seat];
    return grewTooFast || sent.ships < qint64{sent.fleets} * (cutoff / 2)
           || std::ranges::any_of(sky.fleets, isDeliberate)
           || std::ranges::any_of(view.battles, wasMeasured)
           || std::ranges::any_of(sky.stars, isReserve);
}

bool seemsAsleep(const View &view, int seat)
{
    constexpr int turnsOfGrace = 10;
    const Rules &rules = view.rules;
    const SeenStar &home = view.stars[seat];
    if (home.owner != seat || view.traffic[seat]->fleets > 0)
        return false;
    const int harvestsNeeded =
        (std::max(0, rules.sendCutoff - rules.startShips) + *home.production - 1)
        / *home.production;
    return view.turn > harvestsNeeded * rules.productionCycle + turnsOfGrace;
}

ByTemperament reputationOf(const View &view, int seat)
{
    if (view.seesStarsOf(seat) && seemsAsleep(view, seat))
        return {{0, 0, 0, 1}};
    // A planner would have shown itself within a production cycle of having ships.
    const int firstChance = view.rules.startShips > 0 ? 0 : view.rules.productionCycle;
    const bool seemsImpulsive = view.seesStarsOf(seat) && !showsForethought(view, seat)
                                && view.turn > firstChance + view.rules.productionCycle;
    return seemsImpulsive ? ByTemperament{{0.08F, 0.12F, 0.8F, 0}}
                          : ByTemperament{{0.4F, 0.6F, 0, 0}};
}

} // namespace tf::betelgeuse
