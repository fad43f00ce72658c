#include "model/games/betelgeuse/bots/plans.h"

#include "model/games/betelgeuse/rules/odds.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

/// With those in flight, and those that could leave later and still land with it.
int shipsBehind(const Launch &launch, const Orders &orders, const Sky &sky, int seat)
{
    const int trip = sky.travelTime(launch.from, launch.to);
    const auto isNearer = [&](int star) { return sky.travelTime(star, launch.to) < trip; };
    int ships = 0;
    for (const Launch &other : orders)
        ships += other.to == launch.to && !isNearer(other.from) ? other.ships : 0;
    for (const Fleet &fleet : sky.fleets)
        ships += fleet.to == launch.to && fleet.owner == seat ? fleet.ships : 0;
    for (int star = 0; star < sky.starCount(); ++star)
        ships += sky.stars[star].owner == seat && isNearer(star) ? sky.stars[star].ships : 0;
    return ships;
}

bool isFutile(const Launch &launch, const Orders &orders, const Situation &situation,
              double defence)
{
    constexpr double leastChance = 0.1;
    constexpr float doubtWorthScouting = 0.25F;
    const Sky &sky = situation.sky;
    const Star &goal = sky.stars[launch.to];
    if (goal.owner == situation.seat || situation.doubts[launch.to] > doubtWorthScouting
        || launch.ships > expectedLosses(goal.ships, defence))
        return false;
    const bool isContested = std::ranges::any_of(sky.fleets, [&](const Fleet &fleet) {
        return fleet.to == launch.to && fleet.owner != situation.seat && fleet.owner != goal.owner;
    });
    return !isContested
           && captureChance(shipsBehind(launch, orders, sky, situation.seat), goal.ships, defence)
                  < leastChance;
}

} // namespace

std::vector<Orders> plansToCompare(const Sky &sky, const Rules &rules, int seat,
                                   Strategist &strategist)
{
    const std::array<Style, 7> styles{
        {{},
         {.neutralMargin = 0,
          .enemyMargin = -0.8,
          .lastStarMargin = -0.8,
          .reserveShare = 0,
          .onlyStarReserveShare = 0,
          .reinforcementShare = 0},
         {.neutralMargin = 0.2,
          .fullMargin = 1,
          .reserveShare = 0.6,
          .onlyStarReserveShare = 0.6,
          .reinforcementShare = 0.6,
          .costOfWaiting = 12},
         {.fullMargin = 1.5,
          .reserveShare = 0.5,
          .reinforcementShare = 0.5,
          .defenceFactor = 1,
          .raidShare = 0.6,
          .enemyStarWorth = 8},
         {.neutralMargin = 1.5, .enemyMargin = 1.5, .lastStarMargin = 1.5, .keptReserveShare = 1},
         {.neutralMargin = 0.2, .enemyMargin = 2, .lastStarMargin = 2, .enemyStarWorth = 0.5},
         {.enemyMargin = -0.3, .lastStarMargin = -0.3, .fullMargin = 4.5}}};
    std::vector<Orders> plans;
    const auto offer = [&](const Orders &plan) {
        if (std::ranges::find(plans, plan) == plans.end())
            plans.push_back(plan);
    };
    for (const Style &style : styles)
        offer(strategist.plan(sky, seat, style));
    offer({});

    const auto strongest = std::ranges::max_element(
        sky.stars, {}, [seat](const Star &star) { return star.owner == seat ? star.ships : 0; });
    const int from = int(strongest - sky.stars.begin());
    std::vector<int> targets;
    for (int star = 0; star < sky.starCount() && strongest->owner == seat; ++star) {
        if (sky.stars[star].owner != seat
            && captureChance(strongest->ships, sky.stars[star].ships, rules.defence) > 0.15)
            targets.push_back(star);
    }
    std::ranges::sort(targets, {},
                      [&](int star) { return std::pair(strategist.travel(from, star), star); });
    constexpr std::size_t allIns = 4;
    targets.resize(std::min(targets.size(), allIns));
    for (const int target : targets)
        offer({{from, target, strongest->ships}});
    return plans;
}

Orders withoutFutileAttacks(Orders orders, const Situation &situation, const Rules &rules)
{
    constexpr int turnsForLongShots = 5; // A seat that trails at the limit has nothing to save.
    if (expectedLosses(1, rules.defence) <= 1
        || situation.sky.turn + turnsForLongShots > rules.turnLimit)
        return orders;
    const Orders all = orders;
    std::erase_if(orders, [&](const Launch &launch) {
        return isFutile(launch, all, situation, rules.defence);
    });
    return orders;
}

Style randomStyle(Random &random)
{
    const auto between = [&](double low, double high) {
        return std::lerp(low, high, random.fraction());
    };
    const double caution = between(-0.4, 0.6);
    const double fear = between(0.5, 1.7);
    return {.neutralMargin = caution + between(0, 1.1),
            .enemyMargin = caution + between(0, 1.1),
            .lastStarMargin = caution + between(-0.7, 0.7),
            .marginCutWhenBehind = between(0, 0.9),
            .marginAddedWhenAhead = between(0, 0.7),
            .fullMargin = between(1, 3),
            .reserveShare = fear * between(0.6, 1.2),
            .onlyStarReserveShare = fear * between(0.6, 1.3),
            .helpShare = between(0, 1),
            .reinforcementShare = between(0, 1.4),
            .defenceFactor = between(1, 2.2),
            .keptReserveShare = std::clamp(between(-0.6, 1.6), 0.0, 1.0),
            .raidShare = std::max(0.0, between(-0.3, 0.5)),
            .enemyStarWorth = between(1, 4),
            .giantWorth = between(1, 8),
            .costOfWaiting = between(1, 8),
            .advanceThreshold = between(1, 1.6)};
}

} // namespace tf::betelgeuse
