#include "model/games/betelgeuse/coach/critic.h"

#include "model/games/betelgeuse/bots/belief.h"
#include "model/games/betelgeuse/bots/duelist.h"
#include "model/games/betelgeuse/bots/plans.h"
#include "model/games/betelgeuse/bots/simulation.h"

namespace tf::betelgeuse {
namespace {

std::optional<Improvement> improveOnInDuel(const Launch *launch, const View &view, const Sky &sky,
                                           Random random)
{
    constexpr int changes = 200;
    constexpr double noise = 0.01;
    Duelist duelist(view);
    const Duelist::Plan best = duelist.plan(sky, view.toMove, changes, random);
    double played =
        duelist
            .evaluate(sky, view.toMove, standingLaunches(sky, view.rallies, view.toMove),
                      best.rivalChances)
            .value;
    if (launch) {
        Sky after = sky;
        after.launch(launch->from, launch->to, launch->ships);
        played = duelist.plan(after, view.toMove, changes, random).value;
    }
    const double gain = (best.value - played) / 2;
    if (gain < noise
        || (launch ? std::ranges::count(best.orders, *launch) > 0 : best.orders.empty()))
        return std::nullopt;
    return Improvement{best.orders.empty() ? Action(End{}) : best.orders.front(), gain};
}

std::vector<Orders> plansBeginningWith(const Launch &launch, const View &view, Sky sky,
                                       Strategist &strategist)
{
    sky.launch(launch.from, launch.to, launch.ships);
    std::vector<Orders> plans = plansToCompare(sky, view.rules, view.toMove, strategist);
    for (Orders &plan : plans)
        plan.insert(plan.begin(), launch);
    return plans;
}

} // namespace

std::optional<Improvement> improveOn(const Action &action, const View &view,
                                     const Thinking &thinking)
{
    const auto *launch = std::get_if<Launch>(&action);
    if (!launch && !std::holds_alternative<End>(action))
        return std::nullopt; // It can yet be changed, and is judged at `end`.

    const Sky sky = believedSky(view);
    if (Duelist::suits(view.rules))
        return improveOnInDuel(launch, view, sky, Random(thinking.seed));

    Strategist strategist(view.rules, sky);
    Random random = Random(thinking.seed).branch(sky.turn);
    const auto choose = [&](const std::vector<Orders> &plans) {
        Thinking half = thinking;
        half.time /= 2;
        Budget budget(half);
        return Simulation(view, sky, strategist, budget).best(plans, random);
    };

    const Orders played = launch ? choose(plansBeginningWith(*launch, view, sky, strategist)).plan
                                 : standingLaunches(sky, view.rallies, view.toMove);
    std::vector<Orders> plans = plansToCompare(sky, view.rules, view.toMove, strategist);
    std::erase_if(plans, [&](const Orders &plan) {
        return plan == played || (launch && std::ranges::count(plan, *launch) > 0);
    });
    plans.insert(plans.begin(), played);
    const Simulation::Choice best = choose(plans);
    if (best.plan == played || (!launch && best.plan.empty()))
        return std::nullopt;
    return Improvement{best.plan.empty() ? Action(End{}) : best.plan.front(), best.assuredGain / 2};
}

} // namespace tf::betelgeuse
