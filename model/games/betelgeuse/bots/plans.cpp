#include "model/games/betelgeuse/bots/plans.h"

#include "model/games/betelgeuse/rules/odds.h"

#include <algorithm>

namespace tf::betelgeuse {

std::vector<Orders> plansToCompare(const Sky &sky, const Rules &rules, int seat,
                                   Strategist &strategist)
{
    const std::array<Style, 7> moods{
        {{},
         {.nerve = 0,
          .warNerve = -0.8,
          .killNerve = -0.8,
          .wariness = 0,
          .lastStand = 0,
          .respect = 0},
         {.nerve = 0.2,
          .overkill = 1,
          .wariness = 0.6,
          .lastStand = 0.6,
          .respect = 0.6,
          .haste = 12},
         {.overkill = 1.5, .wariness = 0.5, .respect = 0.5, .margin = 1, .pinch = 0.6, .spite = 8},
         {.nerve = 1.5, .warNerve = 1.5, .killNerve = 1.5, .loyalty = 1},
         {.nerve = 0.2, .warNerve = 2, .killNerve = 2, .spite = 0.5},
         {.warNerve = -0.3, .killNerve = -0.3, .overkill = 4.5}}};
    std::vector<Orders> plans;
    const auto offer = [&](const Orders &plan) {
        if (std::ranges::find(plans, plan) == plans.end())
            plans.push_back(plan);
    };
    for (const Style &mood : moods)
        offer(strategist.plan(sky, seat, mood));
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

Style randomStyle(Random &random)
{
    const auto between = [&](double low, double high) {
        return std::lerp(low, high, random.fraction());
    };
    const double caution = between(-0.4, 0.6);
    const double fear = between(0.5, 1.7);
    return {.nerve = caution + between(0, 1.1),
            .warNerve = caution + between(0, 1.1),
            .killNerve = caution + between(-0.7, 0.7),
            .desperation = between(0, 0.9),
            .complacency = between(0, 0.7),
            .overkill = between(1, 3),
            .wariness = fear * between(0.6, 1.2),
            .lastStand = fear * between(0.6, 1.3),
            .trust = between(0, 1),
            .respect = between(0, 1.4),
            .margin = between(1, 2.2),
            .loyalty = std::clamp(between(-0.6, 1.6), 0.0, 1.0),
            .pinch = std::max(0.0, between(-0.3, 0.5)),
            .spite = between(1, 4),
            .haste = between(1, 8),
            .inertia = between(1, 1.6)};
}

} // namespace tf::betelgeuse
