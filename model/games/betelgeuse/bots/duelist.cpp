#include "model/games/betelgeuse/bots/duelist.h"

#include "model/games/betelgeuse/bots/belief.h"
#include "model/games/betelgeuse/bots/plans.h"
#include "model/games/betelgeuse/bots/variation.h"

#include <algorithm>
#include <cmath>

namespace tf::betelgeuse {
namespace {

/// A sharp rival punishes traps that were laid for a steady one, and no game should be thrown away
/// against a beginner, so both count for more than their chance.
ByTemperament weighedByStakes(ByTemperament rivalChances)
{
    constexpr ByTemperament stakes{{1.3F, 1, 3.5F, 1}};
    const float total = stakes.weighedBy(rivalChances);
    for (int index = 0; index < temperamentCount; ++index)
        rivalChances[index] *= stakes[index] / total;
    return rivalChances;
}

} // namespace

bool Duelist::suits(const Rules &rules)
{
    const bool isModest = rules.stars <= 20 && std::hypot(rules.width, rules.height) <= 25
                          && rules.productionCycle <= 8;
    return rules.players == 2 && !rules.hasSecrets() && rules.hold == 0 && isModest
           && rules.defence >= 0.4 && rules.defence <= 0.8;
}

Duelist::Duelist(const View &view, const learning::Network &network)
    : m_rules(view.rules), m_network(network), m_strategist(view.rules, believedSky(view)),
      m_extractor(view.rules, believedSky(view))
{
    observe(view);
}

void Duelist::observe(const View &view)
{
    m_showsForethought = {showsForethought(view, 0), showsForethought(view, 1)};
}

Duelist::Plan Duelist::pass(const Sky &sky, int seat)
{
    Plan plan = evaluate(sky, seat, {}, {});
    // Its own launches are no evidence about the rival, which has not yet seen them.
    if (const std::vector<int> fresh = freshLaunches(sky.fleets, sky.turn, seat); !fresh.empty()) {
        Sky before = sky;
        for (auto place = fresh.rbegin(); place != fresh.rend(); ++place)
            before.withdraw(*place);
        m_network.forward(featuresOf(before, seat, {}), m_activations);
    }
    plan.rivalChances = weighedByStakes(temperamentChancesOf(m_network, m_activations));
    plan.value = plan.utilities.weighedBy(plan.rivalChances);
    return plan;
}

Duelist::Plan Duelist::plan(const Sky &sky, int seat, int changes, Random &random,
                            float exploration)
{
    Plan best = pass(sky, seat);
    if (std::ranges::none_of(
            sky.stars, [seat](const Star &star) { return star.owner == seat && star.ships > 0; }))
        return best;

    constexpr float noise = 0.001F;
    float toBeat = best.value + exploration * float(random.fraction());
    const auto consider = [&](Orders orders, float bonus) {
        if (orders == best.orders)
            return;
        Plan other = evaluate(sky, seat, std::move(orders), best.rivalChances);
        const float score = other.value + exploration * float(random.fraction());
        if (score + bonus > toBeat + noise) {
            best = std::move(other);
            toBeat = score + bonus;
        }
    };
    // Once the game is won all plans look alike, and the strategist's first is the one to end it.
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

Duelist::Plan Duelist::evaluate(const Sky &sky, int seat, Orders orders,
                                const ByTemperament &rivalChances)
{
    ++m_evaluations;
    m_network.forward(featuresOf(sky, seat, orders), m_activations);
    const ByTemperament utilities = utilitiesOf(m_network, m_activations);
    return {std::move(orders), rivalChances, utilities, utilities.weighedBy(rivalChances)};
}

const learning::Input &Duelist::featuresOf(const Sky &sky, int seat, const Orders &orders)
{
    m_after = sky;
    launchAll(m_after, orders);
    return m_extractor.extract(m_after, seat, m_showsForethought[1 - seat]);
}

} // namespace tf::betelgeuse
