#include "model/games/betelgeuse/bots/bots.h"

#include "model/games/betelgeuse/bots/belief.h"
#include "model/games/betelgeuse/bots/deliberation.h"
#include "model/games/betelgeuse/bots/novice.h"
#include "model/games/betelgeuse/bots/plans.h"
#include "model/games/betelgeuse/bots/simulation.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

/// Meets the fleets that it can see, but hardly asks what the enemy might do next, and leaves idle
/// ships where they are.
constexpr Style skilledStyle{.neutralMargin = 1,
                             .enemyMargin = 1,
                             .lastStarMargin = 1,
                             .marginCutWhenBehind = 0,
                             .marginAddedWhenAhead = 0,
                             .fullMargin = 2,
                             .reserveShare = 0.2,
                             .onlyStarReserveShare = 0.2,
                             .reinforcementShare = 0,
                             .defenceFactor = 1.2,
                             .raidShare = 0,
                             .costOfWaiting = 8,
                             .advanceThreshold = 100};

/// The first star that has not yet had its say in this turn.
int nextSource(const View &view)
{
    const std::vector<int> launches = view.freshLaunches();
    return launches.empty() ? 0 : view.fleets[launches.back()].from + 1;
}

Action playAsNovice(const View &view, const Sky &sky, const Random &random)
{
    const auto launch = nextNoviceLaunch(sky, view.rules, view.toMove, random, nextSource(view));
    return launch ? Action(*launch) : End{};
}

/// Each star, on its own, attacks the easiest target once it looks weak enough. It never defends.
Action playCasually(const View &view, const Sky &sky)
{
    const double exchange = expectedLosses(1, view.rules.defence);
    for (int from = nextSource(view); from < sky.starCount(); ++from) {
        const Star &star = sky.stars[from];
        if (star.owner != view.toMove)
            continue;
        const int to = cheapestTarget(sky, view.toMove, [&](int other) {
            const int cost = sky.stars[other].ships + 4 * sky.travelTime(from, other);
            return other == view.rules.giant() ? cost / 2 : cost;
        });
        if (to != noStar && star.ships > 3 + 1.15 * exchange * sky.stars[to].ships)
            return Launch{from, to, star.ships};
    }
    return End{};
}

Decision<Orders> planBySimulation(const View &view, const Sky &sky, Thinking thinking,
                                  Random &random)
{
    // The time is for the whole turn, and more orders may follow this one.
    thinking.time /= 2;
    Budget budget(thinking);
    Strategist strategist(view.rules, sky);
    Simulation simulation(view, sky, strategist, budget);
    // Too few simulations say nothing, and on a large map the time is needed for the later orders.
    constexpr qint64 nodesPerMs = 20'000;
    constexpr qint64 fewestPlansWorthPlaying = 500;
    const bool isPressed = thinking.stop.stop_requested()
                           || thinking.expectedNodes(nodesPerMs)
                                  < fewestPlansWorthPlaying * Simulation::nodesPerPlan(view.rules);
    const std::vector<Orders> plans =
        isPressed ? std::vector<Orders>{strategist.plan(sky, view.toMove, {})}
                  : plansToCompare(sky, view.rules, view.toMove, strategist);
    const Simulation::Choice choice = simulation.best(plans, random);
    return {choice.plan, choice.value, budget.nodes()};
}

Decision<Orders> planDuel(const View &view, Thinking thinking, Random &random)
{
    thinking.time = thinking.time * 2 / 3; // More orders may follow this one.
    Budget budget(thinking);
    const Duelist::Plan plan = deliberate(view, budget, random);
    return {plan.orders, plan.value, budget.nodes()};
}

Action firstOf(const Orders &orders)
{
    return orders.empty() ? Action(End{}) : orders.front();
}

} // namespace

Action randomOrder(const View &view, Random &random)
{
    std::vector<int> own;
    for (int star = 0; star < view.starCount(); ++star) {
        if (view.stars[star].owner == view.toMove)
            own.push_back(star);
    }
    if (own.empty() || view.ordersGiven >= mostOrders || random.chance(0.5))
        return End{};
    if (const int launches = int(view.freshLaunches().size()); launches > 0 && random.chance(0.1))
        return Cancel{random.below(launches)};
    const int from = random.pick(own);
    const int to = (from + random.between(1, view.starCount() - 1)) % view.starCount();
    const int garrison = *view.stars[from].ships;
    if (random.chance(0.1))
        return view.rallies[from].to == noStar ? Rally{from, to, garrison / 2} : Rally{from};
    return garrison > 0 ? Action(Launch{from, to, random.between(1, garrison)}) : End{};
}

Decision<Action> decide(const View &view, const Thinking &thinking)
{
    const Sky sky = believedSky(view);
    const double value = Simulation::prospects(sky, view.rules, view.toMove);
    Random random = Random(thinking.seed).branch(sky.turn);
    if (view.ordersGiven >= mostOrders)
        return {End{}, value};
    switch (thinking.level) {
    case Level::Novice:
        return {playAsNovice(view, sky, random), value};
    case Level::Casual:
        return {playCasually(view, sky), value};
    case Level::Skilled:
        return {firstOf(Strategist(view.rules, sky).plan(sky, view.toMove, skilledStyle)), value};
    case Level::Master:
        break;
    }
    // The duelist would sit out a deadlock for as long as the rival does.
    const auto decision = Duelist::suits(view.rules) && !seemsAsleep(view, 1 - view.toMove)
                              ? planDuel(view, thinking, random)
                              : planBySimulation(view, sky, thinking, random);
    return {firstOf(decision.action), decision.value, decision.nodes};
}

} // namespace tf::betelgeuse
