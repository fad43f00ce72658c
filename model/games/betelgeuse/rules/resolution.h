#pragma once

#include "model/games/betelgeuse/rules/event.h"

#include <type_traits>

namespace tf::betelgeuse {

/// Says who survives when a fleet meets so many defenders.
template <class F>
concept Fight = std::is_invocable_r_v<Survivors, F, const Fleet &, int>;

/// Listens to a turn that is only imagined.
struct Unobserved
{
    void operator()(const auto &) const {}
};

/// Ends a turn: the stars produce, and then the fleets that are due land, in the order of their
/// launch. Play, forecasts and simulations share it, so they can differ only in how battles go.
/// `tell` is given each Produced, FleetNews and Battle once the sky shows it.
template <class Tell = Unobserved>
void resolveTurn(Sky &sky, const Rules &rules, Fight auto fight, Tell tell = {})
{
    if (rules.producesOn(sky.turn)) {
        for (Star &star : sky.stars)
            star.ships += star.yield();
        tell(Produced{});
    }
    const auto land = [&](const Fleet &fleet) {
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
            star.owner = fleet.owner;
        tell(battle);
    };
    auto flying = sky.fleets.begin();
    for (const Fleet &fleet : sky.fleets) {
        if (fleet.arrival == sky.turn)
            land(fleet);
        else
            *flying++ = fleet;
    }
    sky.fleets.erase(flying, sky.fleets.end());
    ++sky.turn;
}

} // namespace tf::betelgeuse
