#pragma once

#include "model/games/betelgeuse/rules/event.h"

#include <QVarLengthArray>

#include <algorithm>
#include <span>
#include <type_traits>

namespace tf::betelgeuse {

/// Says who survives when a fleet meets so many defenders, at the defence of the star that it is
/// bound for.
template <class F>
concept Fight = std::is_invocable_r_v<Survivors, F, const Fleet &, int>;

/// Listens to a turn that is only imagined.
struct Unobserved
{
    void operator()(const auto &) const {}
};

/// Leaves the seats that attack one star in a simultaneous turn in the order of their numbers.
struct InSeatOrder
{
    void operator()(std::span<Fleet>) const {}
};

/// A fleet joins its owner's garrison, or fights another's.
void landFleet(Sky &sky, const Fleet &fleet, Fight auto &fight, auto &tell)
{
    Star &star = sky.stars[fleet.to];
    if (star.owner == fleet.owner) {
        star.ships += fleet.ships;
        tell(FleetNews{FleetNews::Type::Landed, fleet});
        return;
    }
    const Battle battle{sky.turn,
                        fleet.to,
                        fleet.owner,
                        star.owner,
                        fleet.ships,
                        star.ships,
                        fight(fleet, star.ships)};
    star.ships = battle.survivors.attackers + battle.survivors.defenders;
    if (battle.isCapture())
        star.fallTo(fleet.owner);
    tell(battle);
}

/// The arrivals of a simultaneous turn: owners' fleets first, and then at each star one merged
/// attack by each other seat.
void landTogether(Sky &sky, auto land, auto arrange)
{
    QVarLengthArray<Fleet, 32> attacks;
    for (const Fleet &fleet : sky.fleets) {
        if (fleet.arrival != sky.turn)
            continue;
        const auto same = std::ranges::find_if(attacks, [&](const Fleet &other) {
            return other.to == fleet.to && other.owner == fleet.owner;
        });
        if (sky.stars[fleet.to].owner == fleet.owner)
            land(fleet);
        else if (same == attacks.end())
            attacks.append(fleet);
        else
            same->ships += fleet.ships;
    }
    std::ranges::sort(attacks, {},
                      [](const Fleet &fleet) { return std::pair(fleet.to, fleet.owner); });
    for (std::span<Fleet> left(attacks.data(), attacks.size()); !left.empty();) {
        const auto atOneStar = left.first(std::ranges::count(left, left.front().to, &Fleet::to));
        arrange(atOneStar);
        std::ranges::for_each(atOneStar, land);
        left = left.subspan(atOneStar.size());
    }
}

/// Ends a turn: the stars produce, the fleets that are due land, and the giant scores. Play,
/// forecasts and simulations share it, so they can differ only in what chance decides.
/// `tell` is given each Produced, FleetNews and Battle once the sky shows it. `arrange` puts the
/// attacks of a simultaneous turn on one star in order.
template <class Tell = Unobserved, class Arrange = InSeatOrder>
void resolveTurn(Sky &sky, const Rules &rules, Fight auto fight, Tell tell = {},
                 Arrange arrange = {})
{
    if (rules.producesOn(sky.turn)) {
        for (Star &star : sky.stars)
            star.produce(rules);
        tell(Produced{});
    }
    const auto land = [&](const Fleet &fleet) { landFleet(sky, fleet, fight, tell); };
    if (rules.isSimultaneous) {
        landTogether(sky, land, arrange);
    } else {
        for (const Fleet &fleet : sky.fleets) {
            if (fleet.arrival == sky.turn)
                land(fleet);
        }
    }
    std::erase_if(sky.fleets, [&](const Fleet &fleet) { return fleet.arrival == sky.turn; });
    if (const int giant = rules.giant(); giant != noStar && sky.stars[giant].owner != neutral)
        ++sky.points[sky.stars[giant].owner];
    ++sky.turn;
}

} // namespace tf::betelgeuse
