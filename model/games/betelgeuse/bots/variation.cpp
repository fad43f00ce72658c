#include "model/games/betelgeuse/bots/variation.h"

#include "model/games/betelgeuse/rules/odds.h"

#include <QVarLengthArray>

#include <algorithm>
#include <cmath>

namespace tf::betelgeuse {
namespace {

int unsentAt(int star, const Orders &orders, const Sky &sky)
{
    int ships = sky.stars[star].ships;
    for (const Launch &launch : orders)
        ships -= launch.from == star ? launch.ships : 0;
    return ships;
}

/// Of two draws, the larger garrison; noStar if no ship is left.
int likelySource(const Orders &orders, const Sky &sky, int seat, Random &random)
{
    const auto unsent = [&](int star) { return unsentAt(star, orders, sky); };
    QVarLengthArray<int> sources;
    for (int star = 0; star < sky.starCount(); ++star) {
        if (sky.stars[star].owner == seat && unsent(star) > 0)
            sources << star;
    }
    if (sources.isEmpty())
        return noStar;
    return std::ranges::max({random.pick(sources), random.pick(sources)}, {}, unsent);
}

/// Of a few draws, the nearest star. Now and then it is the giant, or the goal of a fleet that this
/// one would be in time to meet.
int likelyGoal(int from, const Sky &sky, const Rules &rules, Random &random)
{
    if (rules.hold > 0 && from != rules.giant() && random.chance(0.15))
        return rules.giant();
    if (!sky.fleets.empty() && random.chance(0.25)) {
        const Fleet fleet = random.pick(sky.fleets);
        if (fleet.to != from && sky.turn + sky.travelTime(from, fleet.to) <= fleet.arrival + 1)
            return fleet.to;
    }
    const auto anyOther = [&] {
        return (from + random.between(1, sky.starCount() - 1)) % sky.starCount();
    };
    int goal = anyOther();
    for (int draws = random.between(1, 1 + sky.starCount() / 4); draws > 0; --draws)
        goal = std::ranges::min(goal, anyOther(), {}, [&](int star) {
            return squaredDistance(sky.stars[from].place, sky.stars[star].place);
        });
    return goal;
}

/// All, about what the goal's garrison calls for, or any number.
int likelySize(int from, int to, int most, const Sky &sky, const Rules &rules, Random &random)
{
    if (random.chance(0.3))
        return most;
    const Star &goal = sky.stars[to];
    if (goal.owner != sky.stars[from].owner && random.chance(0.5)) {
        const int harvests = rules.harvests(sky.turn, sky.turn + sky.travelTime(from, to));
        const double losses =
            expectedLosses(goal.ships + harvests * goal.yield(rules), rules.defence);
        const double spare = 2.5 * random.fraction() * std::sqrt(1 + losses / (1 - rules.defence));
        return std::min(most, int(1 + losses + spare));
    }
    return random.between(1, random.chance(0.7) ? most : 1 + most / 5);
}

} // namespace

Orders variationOf(Orders orders, const Sky &sky, const Rules &rules, int seat, Random &random)
{
    int from = likelySource(orders, sky, seat, random);
    if (!orders.empty() && (from == noStar || random.chance(0.55))) {
        const auto place = orders.begin() + random.below(int(orders.size()));
        if (random.chance(0.4)) {
            const int step = random.between(1, 1 + place->ships / 5);
            const int unsent = unsentAt(place->from, orders, sky);
            place->ships += unsent > 0 && random.chance(0.5) ? std::min(step, unsent) : -step;
            if (place->ships <= 0)
                orders.erase(place);
            return orders;
        }
        from = place->from;
        orders.erase(place);
        if (random.chance(0.3))
            return orders;
    }
    if (from == noStar)
        return orders;

    int to = orders.empty() || random.chance(0.85) ? from : random.pick(orders).to;
    if (to == from)
        to = likelyGoal(from, sky, rules, random);
    const int ships = likelySize(from, to, unsentAt(from, orders, sky), sky, rules, random);
    const auto same = std::ranges::find_if(
        orders, [&](const Launch &launch) { return launch.from == from && launch.to == to; });
    if (same == orders.end())
        orders.push_back({from, to, ships});
    else
        same->ships += ships;
    return orders;
}

} // namespace tf::betelgeuse
