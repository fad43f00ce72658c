#include "model/games/betelgeuse/coach/critic.h"

#include "model/games/betelgeuse/bots/search.h"
#include "model/games/betelgeuse/coach/faults.h"
#include "model/games/betelgeuse/rules/notation.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

Thinking repeatable(const Thinking &thinking)
{
    constexpr qint64 nodesPerMs = 4000; // For the plan, and as many again for checking a fault.
    constexpr qint64 mostMs = 100;
    if (thinking.nodes)
        return thinking;
    return {.nodes = nodesPerMs * std::clamp<qint64>(thinking.time.count(), 1, mostMs),
            .stop = thinking.stop};
}

/// The advised plan, and these orders on the same scale.
std::pair<Plan, Plan> adviceBeside(const Orders &orders, const View &view, const Thinking &thinking)
{
    Budget budget(repeatable(thinking));
    return searchPlansBeside(orders, view, budget, Random(repeatable(thinking).seed));
}

/// In a decided game the grade also goes by the lead, which still tells better from worse.
Judgement compare(const Plan &played, const Plan &best, const View &view, const Thinking &thinking)
{
    Judgement judgement{hintOf(best.sorties, view)};
    if (std::ranges::is_permutation(played.orders(), best.orders()))
        return judgement;
    constexpr float decided = 0.8F;
    double loss = (best.evaluation.utility - played.evaluation.utility) / 2;
    double fall = std::abs(best.evaluation.utility) < decided
                      ? loss
                      : (best.evaluation.merit() - played.evaluation.merit()) / 2;
    // Trials can only acquit: the advice should not gain from their luck twice.
    if (gradeOf(std::max(loss, fall)) >= Grade::Inaccuracy) {
        Budget budget(repeatable(thinking));
        const double relief =
            std::min(0.0, correctionByTrials(best, played, view, budget, Random(0)) / 2);
        fall += relief;
        loss += relief;
    }
    judgement.loss = std::max(0.0, loss);
    judgement.grade = std::max(Grade::Good, gradeOf(std::max(judgement.loss, fall)));
    return judgement;
}

} // namespace

Hint adviceFor(const View &view, const Thinking &thinking)
{
    if (view.ordersGiven >= mostOrders)
        return hintOf({}, view);
    Budget budget(repeatable(thinking));
    return hintOf(searchPlans(view, budget, Random(repeatable(thinking).seed)).sorties, view);
}

Judgement judgeTurn(const View &view, const Thinking &thinking)
{
    if (view.ordersGiven == 0 && !Situation::of(view, view.toMove).hasShipsToSend())
        return {hintOf({}, view)};
    View start = view;
    const Orders orders = withdrawLaunches(start);
    const auto [best, played] = adviceBeside(orders, start, thinking);
    Judgement judgement = compare(played, best, start, thinking);
    for (const Launch &launch : orders)
        judgement.punishment << actionText(launch);
    judgement.punishment << actionText(End{});
    if (judgement.grade >= Grade::Inaccuracy)
        judgement.reason = faultOf(played.sorties, best.sorties, start);
    return judgement;
}

Judgement judgeOrder(const Action &order, const View &view, const Thinking &thinking)
{
    constexpr int effort = 60;
    const auto *launch = std::get_if<Launch>(&order);
    if (!launch) // It can yet be changed, and is judged with its turn.
        return {{actionText(order)}};
    Situation situation = Situation::of(view, view.toMove);
    launchAll(situation.sky, {*launch});
    Budget budget(repeatable(thinking));
    Planner planner(view.rules, situation.sky, budget);
    Random random(0);
    Orders orders = planner.consider(situation).plan(effort, random).orders();
    orders.push_back(*launch);
    const auto [best, played] = adviceBeside(orders, view, thinking);
    if (std::ranges::count(best.orders(), *launch) == 0)
        return compare(played, best, view, thinking);
    Judgement judgement{hintOf(best.sorties, view)};
    judgement.best.action = actionText(order);
    return judgement;
}

} // namespace tf::betelgeuse
