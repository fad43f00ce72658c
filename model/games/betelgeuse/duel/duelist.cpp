#include "model/games/betelgeuse/duel/duelist.h"

#include "model/games/betelgeuse/bots/plans.h"
#include "model/games/betelgeuse/bots/simulation.h"

#include <QVarLengthArray>
#include <algorithm>

namespace tf::betelgeuse {

bool Duelist::suits(const Rules &rules)
{
    const bool isModest = rules.stars <= 20 && std::hypot(rules.width, rules.height) <= 25
                          && rules.productionCycle <= 8;
    return rules.players == 2 && !rules.fog && isModest && rules.defence >= 0.4
           && rules.defence <= 0.8;
}

Duelist::Duelist(const Rules &rules, const Sky &sky, const ValueNetwork &network)
    : m_rules(rules), m_network(network), m_strategist(rules, sky), m_appraiser(rules, sky)
{}

Duelist::Plan Duelist::deliberate(const Sky &sky, int seat, Budget &budget, Random &random)
{
    const auto mayGoOn = [&] {
        return budget.spend(std::exchange(m_valuations, 0) * 8 * m_rules.stars)
               && budget.usedShare() < 1;
    };
    std::vector<Plan> plans{{{}, valueOf(sky, seat, {})}};
    for (const int changes : {0, 20, 50, 50}) {
        const Plan found = plan(sky, seat, changes, random);
        if (std::ranges::count(plans, found.orders, &Plan::orders) == 0)
            plans.push_back(found);
        if (!mayGoOn())
            break;
    }

    // A plan's own value counts as much as a few trials, and one that falls far behind is dropped.
    constexpr int firstWeight = 3;
    constexpr int mostWeight = 40;
    for (int weight = firstWeight; plans.size() > 1 && weight < mostWeight; ++weight) {
        const Random luck(random.next());
        std::vector<Plan> tried = plans;
        for (Plan &each : tried) {
            if (!mayGoOn())
                return std::ranges::max(plans, {}, &Plan::value);
            each.value +=
                (valueAfterAnswers(sky, seat, each.orders, luck) - each.value) / float(weight + 1);
        }
        const float lowest =
            std::ranges::max(tried, {}, &Plan::value).value - 0.5F / std::sqrt(float(weight));
        std::erase_if(tried, [lowest](const Plan &each) { return each.value < lowest; });
        plans = std::move(tried);
    }
    return std::ranges::max(plans, {}, &Plan::value);
}

float Duelist::valueAfterAnswers(Sky sky, int seat, Orders orders, Random luck)
{
    constexpr int answers = 4;
    constexpr int changesPerAnswer = 8;
    float value = 0;
    for (int answer = 0, mover = seat; answer < answers; ++answer) {
        for (const Launch &launch : orders)
            sky.launch(launch.from, launch.to, launch.ships);
        if (mover == 1)
            finishTurnQuickly(sky, m_rules, luck);
        if (sky.turn > m_rules.turnLimit)
            return float(Simulation::prospects(sky, m_rules, seat));
        mover = 1 - mover;
        Plan reply = plan(sky, mover, changesPerAnswer, luck);
        value = mover == seat ? reply.value : -reply.value;
        orders = std::move(reply.orders);
    }
    return value;
}

Duelist::Plan Duelist::plan(const Sky &sky, int seat, int changes, Random &random)
{
    Plan best{{}, valueOf(sky, seat, {})};
    if (std::ranges::none_of(
            sky.stars, [seat](const Star &star) { return star.owner == seat && star.ships > 0; }))
        return best;
    const auto consider = [&](const Orders &orders, float handicap) {
        if (orders == best.orders)
            return;
        if (const float value = valueOf(sky, seat, orders); value > best.value + handicap)
            best = {orders, value};
    };
    for (const Orders &orders : plansToCompare(sky, m_rules, seat, m_strategist))
        consider(orders, 0);
    for (int change = 0; change < changes; ++change)
        consider(changed(best.orders, sky, seat, random), 0.002F);
    return best;
}

Duelist::Orders Duelist::changed(Orders orders, const Sky &sky, int seat, Random &random) const
{
    std::optional<Launch> dropped;
    if (!orders.empty() && random.chance(0.5)) {
        const auto place = orders.begin() + random.below(int(orders.size()));
        dropped = *place;
        orders.erase(place);
        if (random.chance(0.3))
            return orders;
    }
    const auto unsent = [&](int star) {
        int ships = sky.stars[star].owner == seat ? sky.stars[star].ships : 0;
        for (const Launch &launch : orders)
            ships -= launch.from == star ? launch.ships : 0;
        return ships;
    };
    QVarLengthArray<int> sources;
    for (int star = 0; star < sky.starCount(); ++star) {
        if (unsent(star) > 0)
            sources << star;
    }
    if (sources.isEmpty())
        return orders;

    // Of two draws, the larger garrison and the nearer goal.
    const int from =
        dropped ? dropped->from
                : std::max({random.pick(sources), random.pick(sources)},
                           [&](int one, int other) { return unsent(one) < unsent(other); });
    const auto anyOther = [&] {
        return (from + random.between(1, sky.starCount() - 1)) % sky.starCount();
    };
    const int to =
        dropped && random.chance(0.6)
            ? dropped->to
            : std::min({anyOther(), anyOther()}, [&](int one, int other) {
                  return m_strategist.travel(from, one) < m_strategist.travel(from, other);
              });
    const int most = unsent(from);
    const int ships =
        random.chance(0.35) ? most : random.between(1, random.chance(0.7) ? most : 1 + most / 5);
    orders.push_back({from, to, ships});
    return orders;
}

float Duelist::valueOf(const Sky &sky, int seat, const Orders &orders)
{
    ++m_valuations;
    return m_network.utility(portraitOf(sky, seat, orders), m_pass);
}

const Portrait &Duelist::portraitOf(const Sky &sky, int seat, const Orders &orders)
{
    m_after = sky;
    for (const Launch &launch : orders)
        m_after.launch(launch.from, launch.to, launch.ships);
    return m_appraiser.portray(m_after, seat);
}

} // namespace tf::betelgeuse
