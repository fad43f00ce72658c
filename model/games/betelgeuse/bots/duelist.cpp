#include "model/games/betelgeuse/bots/duelist.h"

#include "model/games/betelgeuse/bots/belief.h"
#include "model/games/betelgeuse/bots/plans.h"
#include "model/games/betelgeuse/bots/variation.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

/// A sharp rival punishes traps that were laid for a steady one, and no game should be thrown away
/// against a beginner, so both count for more than their chance.
ByTemperament weighedByStakes(ByTemperament suspicions)
{
    constexpr ByTemperament stakes{{1.3F, 1, 3.5F, 1}};
    const float total = stakes.weighedBy(suspicions);
    for (int index = 0; index < temperamentCount; ++index)
        suspicions[index] *= stakes[index] / total;
    return suspicions;
}

} // namespace

bool Duelist::suits(const Rules &rules)
{
    const bool isModest = rules.stars <= 20 && std::hypot(rules.width, rules.height) <= 25
                          && rules.productionCycle <= 8;
    return rules.players == 2 && !rules.fog && isModest && rules.defence >= 0.4
           && rules.defence <= 0.8;
}

Duelist::Duelist(const View &view, const ValueNetwork &network)
    : m_rules(view.rules), m_network(network), m_strategist(view.rules, believedSky(view)),
      m_appraiser(view.rules, believedSky(view))
{
    observe(view);
}

void Duelist::observe(const View &view)
{
    m_showsForethought = {showsForethought(view, 0), showsForethought(view, 1)};
}

Duelist::Plan Duelist::pass(const Sky &sky, int seat)
{
    Plan plan = appraise(sky, seat, {}, {});
    // Its own launches are no evidence about the rival, which has not yet seen them.
    const auto isFresh = [&](const Fleet &fleet) {
        return fleet.owner == seat && fleet.launch == sky.turn;
    };
    if (!sky.fleets.empty() && isFresh(sky.fleets.back())) {
        Sky before = sky;
        while (!before.fleets.empty() && isFresh(before.fleets.back()))
            before.withdraw(int(before.fleets.size()) - 1);
        m_network.read(portraitOf(before, seat, {}), m_pass);
    }
    plan.suspicions = weighedByStakes(m_network.suspicions(m_pass));
    plan.value = plan.utilities.weighedBy(plan.suspicions);
    return plan;
}

Duelist::Plan Duelist::plan(const Sky &sky, int seat, int changes, Random &random, float whim)
{
    Plan best = pass(sky, seat);
    if (std::ranges::none_of(
            sky.stars, [seat](const Star &star) { return star.owner == seat && star.ships > 0; }))
        return best;

    // Once the game is won all plans look alike, and the strategist's first is the one to end it.
    constexpr float noise = 0.001F;
    float toBeat = best.value + whim * float(random.fraction());
    const auto consider = [&](Orders orders, float bonus) {
        if (orders == best.orders)
            return;
        Plan other = appraise(sky, seat, std::move(orders), best.suspicions);
        const float score = other.value + whim * float(random.fraction());
        if (score + bonus > toBeat + noise) {
            best = std::move(other);
            toBeat = score + bonus;
        }
    };
    if (best.value > asGoodAsWon)
        consider(m_strategist.plan(sky, seat, {}), 3 * noise);
    for (Orders &orders : plansToCompare(sky, m_rules, seat, m_strategist)) {
        if (!orders.empty())
            consider(std::move(orders), 0);
    }
    for (int change = 0; change < changes; ++change)
        consider(variationOf(best.orders, sky, m_rules, seat, random), 0);
    return best;
}

Duelist::Plan Duelist::appraise(const Sky &sky, int seat, Orders orders,
                                const ByTemperament &suspicions)
{
    ++m_valuations;
    m_network.read(portraitOf(sky, seat, orders), m_pass);
    const ByTemperament utilities = m_network.utilities(m_pass);
    return {std::move(orders), suspicions, utilities, utilities.weighedBy(suspicions)};
}

const Portrait &Duelist::portraitOf(const Sky &sky, int seat, const Orders &orders)
{
    m_after = sky;
    launchAll(m_after, orders);
    return m_appraiser.portray(m_after, seat, m_showsForethought[1 - seat]);
}

} // namespace tf::betelgeuse
