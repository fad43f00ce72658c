#include "model/games/betelgeuse/bots/novice.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

std::optional<Launch> noviceLaunchFrom(int from, const Sky &sky, const Rules &rules, Random random)
{
    const Star &star = sky.stars[from];
    if (star.ships < rules.sendCutoff || !random.chance(rules.sendChance))
        return std::nullopt;
    const int to = cheapestTarget(sky, star.owner, [&](int other) {
        return squaredDistance(star.place, sky.stars[other].place);
    });
    if (to == noStar)
        return std::nullopt;
    return Launch{from, to, random.between(std::max(1, star.ships / 2), star.ships)};
}

} // namespace

std::optional<Launch> nextNoviceLaunch(const Sky &sky, const Rules &rules, int seat,
                                       const Random &random, int firstStar)
{
    for (int star = firstStar; star < sky.starCount(); ++star) {
        if (sky.stars[star].owner != seat)
            continue;
        if (const auto launch = noviceLaunchFrom(star, sky, rules, random.branch(star)))
            return launch;
    }
    return std::nullopt;
}

Orders noviceOrders(const Sky &sky, const Rules &rules, int seat, const Random &random)
{
    Orders orders;
    int star = 0;
    while (const auto launch = nextNoviceLaunch(sky, rules, seat, random, star)) {
        orders.push_back(*launch);
        star = launch->from + 1;
    }
    return orders;
}

} // namespace tf::betelgeuse
