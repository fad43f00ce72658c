#include "model/games/betelgeuse/bots/bots.h"

#include "model/base/portable_math.h"
#include "model/games/betelgeuse/bots/belief.h"
#include "model/games/betelgeuse/bots/handicap.h"
#include "model/games/betelgeuse/bots/master.h"
#include "model/games/betelgeuse/bots/novice.h"
#include "model/games/betelgeuse/bots/planner.h"
#include "model/games/betelgeuse/bots/strategist.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace tf::betelgeuse {
namespace {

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
Action playCasually(const View &view, const Sky &sky, int margin)
{
    const auto exchangeAt = [&](int star) { return expectedLosses(1, sky.stars[star].defence); };
    // A garrison counts for as many ships as would be as hard to beat at an ordinary star.
    const auto toughnessOf = [&](int star) {
        return std::max(0.05, exchangeAt(star))
               / std::max(0.05, expectedLosses(1, view.rules.defence));
    };
    for (int from = nextSource(view); from < sky.starCount(); ++from) {
        const Star &star = sky.stars[from];
        if (star.owner != view.toMove)
            continue;
        const int to = cheapestTarget(sky, view.toMove, [&](int other) {
            const int cost =
                int(sky.stars[other].ships * toughnessOf(other)) + 4 * sky.travelTime(from, other);
            return other == view.rules.giant() ? cost / 2 : cost;
        });
        if (to != noStar && star.ships > margin + 1.15 * exchangeAt(to) * sky.stars[to].ships)
            return Launch{from, to, star.ships};
    }
    return End{};
}

/// How the levels below `master` rate their game, from -1 to 1: by ships and the next ten
/// harvests, against the strongest rival's.
double leadOf(const Sky &sky, int seat)
{
    std::array<double, mostPlayers> strengths{};
    std::ranges::transform(sky.standings(), strengths.begin(), [](const Standing &standing) {
        return standing.ships + 10.0 * standing.production;
    });
    const double own = std::exchange(strengths[seat], 0);
    const double rival = std::ranges::max(strengths);
    return portable::tanh(4 * (own - rival) / std::max(1.0, own + rival));
}

Action playWithSkill(const View &view, const Sky &sky, const Style &style)
{
    const Orders orders = Strategist(view.rules, sky).plan(sky, view.toMove, style);
    return orders.empty() ? Action(End{}) : orders.front();
}

/// The network chooses between waiting and the strategist's plan, and tries one change to it.
Action playByNetwork(const View &view, const Style &style)
{
    const Situation situation = Situation::of(view, view.toMove);
    if (!situation.hasShipsToSend())
        return End{};
    Budget budget({.nodes = std::numeric_limits<qint64>::max()});
    Planner planner(view.rules, situation.sky, budget);
    Plan plan = planner.consider(situation).sketch(style);
    const auto keepIfBetter = [&](Plan other) {
        if (planner.meritOf(other) > planner.meritOf(plan))
            plan = std::move(other);
    };
    keepIfBetter(planner.evaluate({}));
    Random random(view.turn);
    keepIfBetter(planner.vary(plan, random));
    const Orders orders = plan.orders();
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
    const Handicap &handicap = handicapOf(thinking.level);
    const bool mayOrder = view.ordersGiven < mostOrders;
    if (handicap.method == Method::Search && mayOrder)
        return playAsMaster(view, thinking);
    const Sky sky = believedSky(view);
    const double value = leadOf(sky, view.toMove);
    if (!mayOrder)
        return {End{}, value};
    if (handicap.method == Method::Chance)
        return {playAsNovice(view, sky, Random(thinking.seed).branch(sky.turn)), value};
    if (handicap.method == Method::Network)
        return {playByNetwork(view, handicap.style), value};
    const Sky noticed = skyAsNoticed(sky, view.toMove, handicap);
    return {handicap.method == Method::StarByStar ? playCasually(view, noticed, handicap.margin)
                                                  : playWithSkill(view, noticed, handicap.style),
            value};
}

} // namespace tf::betelgeuse
