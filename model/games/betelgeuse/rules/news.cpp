#include "model/games/betelgeuse/rules/news.h"

#include "model/base/overloaded.h"
#include "model/base/text.h"
#include "model/core/seat.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

bool isRoutineFleet(const FleetNews &news, const View &view, int seat)
{
    const Fleet &fleet = news.fleet;
    return fleet.owner == seat || view.stars[fleet.to].owner == fleet.owner;
}

/// New ships are news if they come only now and then, and wait for orders.
bool isRoutineProduction(const View &view, int seat)
{
    for (int star = 0; star < view.starCount() && view.rules.productionCycle > 1; ++star) {
        if (view.stars[star].owner == seat && view.rallies[star].to == noStar)
            return false;
    }
    return true;
}

Brief fleetBrief(const FleetNews &news)
{
    using Type = FleetNews::Type;
    if (news.type == Type::Landed || news.type == Type::Rallied)
        return {};
    const Fleet &fleet = news.fleet;
    const QString text =
        news.type == Type::Withdrawn ? Tr::tr("%1→%2 ×%3 withdrawn") : Tr::tr("%1→%2 ×%3");
    return {text.arg(fleet.from + 1).arg(fleet.to + 1).arg(fleet.ships), fleet.owner};
}

Brief rallyBrief(const RallyNews &news)
{
    const Rally &rally = news.rally;
    if (rally.to == noStar)
        return {Tr::tr("%1 stops sending").arg(rally.from + 1), news.seat};
    const QString route = Tr::tr("%1→%2 always").arg(rally.from + 1).arg(rally.to + 1);
    return {rally.keep > 0 ? Tr::tr("%1, keep %2").arg(route).arg(rally.keep) : route, news.seat};
}

Brief battleBrief(const Battle &battle)
{
    const QString text =
        battle.isCapture() ? Tr::tr("%4 takes #%1, %2 v %3") : Tr::tr("%4 fails at #%1, %2 v %3");
    return {text.arg(battle.star + 1)
                .arg(battle.attackers)
                .arg(battle.defenders)
                .arg(seatToken(battle.attacker))};
}

Brief conquestBrief(const Conquest &conquest)
{
    return {Tr::tr("%2 takes #%1").arg(conquest.star + 1).arg(seatToken(conquest.owner))};
}

} // namespace

bool isRoutineNews(const std::vector<Event> &events, const View &view, int seat)
{
    // Each turn that a rival scores is one that must not slip by.
    const int giant = view.rules.giant();
    if (giant != noStar && view.stars[giant].owner != neutral && view.stars[giant].owner != seat)
        return false;
    const Overloaded isRoutine{
        [&](const FleetNews &news) { return isRoutineFleet(news, view, seat); },
        [](const RallyNews &) { return true; },
        [&](Produced) { return isRoutineProduction(view, seat); },
        [](const auto &) { return false; }};
    return std::ranges::all_of(
        events, [&](const Event &event) { return std::visit(isRoutine, event.news); });
}

Brief briefOf(const Event &event)
{
    return std::visit(Overloaded{[](const FleetNews &news) { return fleetBrief(news); },
                                 [](const RallyNews &news) { return rallyBrief(news); },
                                 [](const Battle &battle) { return battleBrief(battle); },
                                 [](const Conquest &taken) { return conquestBrief(taken); },
                                 [](Produced) { return Brief(); },
                                 [&](const auto &) { return Brief{event.text()}; }},
                      event.news);
}

} // namespace tf::betelgeuse
