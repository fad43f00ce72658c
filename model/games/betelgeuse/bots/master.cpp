#include "model/games/betelgeuse/bots/master.h"

#include "model/base/memo.h"
#include "model/games/betelgeuse/bots/search.h"

namespace tf::betelgeuse {
namespace {

/// What is left of a plan, and the position for which it was made.
struct Intention
{
    Rules rules;
    Situation situation;
    Orders orders;
    double value = 0;

    bool fits(const Rules &otherRules, const Situation &other) const
    {
        return rules == otherRules && situation.seat == other.seat
               && situation.sky.turn == other.sky.turn && situation.sky.stars == other.sky.stars
               && situation.sky.fleets == other.sky.fleets
               && situation.sky.points == other.sky.points && situation.rallies == other.rallies;
    }
};

} // namespace

Decision<Action> playAsMaster(const View &view, const Thinking &thinking)
{
    Memo *memo = thinking.nodes ? nullptr : thinking.memo.get();
    const std::any remembered = memo ? memo->read() : std::any();
    const auto *earlier = std::any_cast<Intention>(&remembered);
    Intention intention{view.rules, Situation::of(view, view.toMove)};
    Budget budget(thinking);
    if (earlier && earlier->fits(view.rules, intention.situation)) {
        intention = *earlier;
    } else {
        const Plan plan = searchPlans(view, budget, Random(thinking.seed));
        intention.orders = plan.orders();
        intention.value = plan.evaluation.utility;
    }
    if (intention.orders.empty())
        return {End{}, intention.value, budget.nodes()};
    const Launch launch = intention.orders.front();
    if (memo) {
        intention.orders.erase(intention.orders.begin());
        launchAll(intention.situation.sky, {launch});
        memo->write(intention);
    }
    return {launch, intention.value, budget.nodes()};
}

} // namespace tf::betelgeuse
