#include "model/games/betelgeuse/coach/chances.h"

#include "model/games/betelgeuse/bots/planner.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace tf::betelgeuse {

QList<double> winningChances(const View &view)
{
    constexpr int effort = 10;
    constexpr double leastChance = 0.001;
    Situation situation = Situation::of(view, view.viewer.seat().value_or(view.toMove));
    Budget budget({.nodes = std::numeric_limits<qint64>::max()});
    Planner planner(view.rules, situation.sky, budget);
    QList<double> chances(view.rules.players);
    // The network judges a seat once its orders are given, so each is given some first.
    for (const int seat : seatsMarked(view.isIn)) {
        situation.seat = seat;
        Random random(0);
        planner.consider(situation);
        const Plan plan = seat < view.toMove ? planner.evaluate({}) : planner.plan(effort, random);
        if (!view.rules.hasSecrets())
            launchAll(situation.sky, plan.orders());
        chances[seat] = std::max(leastChance, (1.0 + plan.evaluation.utility) / 2);
    }
    const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
    for (double &chance : chances)
        chance /= std::max(total, leastChance);
    return chances;
}

} // namespace tf::betelgeuse
