#include "model/games/betelgeuse/coach/critic.h"

#include "model/games/betelgeuse/bots/search.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

Thinking repeatable(const Thinking &thinking)
{
    constexpr qint64 usualNodes = 1'000'000;
    return thinking.nodes ? thinking : Thinking{.nodes = usualNodes, .stop = thinking.stop};
}

Plan advisedPlan(const View &view, const Thinking &thinking)
{
    if (view.ordersGiven >= mostOrders)
        return {};
    Budget budget(repeatable(thinking));
    return searchPlans(view, budget, Random(repeatable(thinking).seed));
}

/// The best that the turn can still come to after this launch, or after ending it.
float utilityAfter(const Launch *launch, const View &view, const Thinking &thinking)
{
    constexpr int changes = 200;
    Situation situation = Situation::of(view, view.toMove);
    Budget budget(repeatable(thinking));
    Planner planner(view.rules, situation.sky, budget);
    if (!launch)
        return planner.evaluate(situation, {}).evaluation.utility;
    launchAll(situation.sky, {*launch});
    Random random(0);
    return planner.plan(situation, changes, random).evaluation.utility;
}

} // namespace

Action adviceFor(const View &view, const Thinking &thinking)
{
    return advisedPlan(view, thinking).firstAction();
}

std::optional<Improvement> improveOn(const Action &action, const View &view,
                                     const Thinking &thinking)
{
    const auto *launch = std::get_if<Launch>(&action);
    if (!launch && !std::holds_alternative<End>(action))
        return std::nullopt; // It can yet be changed, and is judged at `end`.
    const Plan best = advisedPlan(view, thinking);
    if (launch ? std::ranges::count(best.orders, *launch) > 0 : best.orders.empty())
        return std::nullopt;
    const float gain = (best.evaluation.utility - utilityAfter(launch, view, thinking)) / 2;
    return Improvement{best.firstAction(), std::max(0.0F, gain), best.orders};
}

} // namespace tf::betelgeuse
