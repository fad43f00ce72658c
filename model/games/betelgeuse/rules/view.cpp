#include "model/games/betelgeuse/rules/view.h"

#include "model/games/betelgeuse/rules/state.h"

#include <algorithm>
#include <iterator>

namespace tf::betelgeuse {
namespace {

SeenStar seenStar(const State &state, int index, const View &view)
{
    const Star &star = state.sky.stars[index];
    SeenStar seen{star.place, star.owner};
    if (view.seesStarsOf(star.owner)) {
        seen.production = star.production;
        seen.ships = star.ships;
    }
    if (const auto seat = view.viewer.seat())
        seen.sighting = state.sightings[*seat * state.rules.stars + index];
    return seen;
}

} // namespace

View View::of(const State &state, Viewer viewer)
{
    const bool isFogged = state.rules.fog && !viewer.knowsEverything();
    View view{.rules = state.rules,
              .viewer = isFogged ? viewer : Viewer::spectator(),
              .turn = state.sky.turn,
              .toMove = state.toMove,
              .isIn = state.isIn};
    const auto knows = [&](int seat) { return view.viewer.knowsSecretsOf(seat); };

    if (knows(state.toMove))
        view.ordersGiven = state.ordersGiven;
    for (int seat = 0; seat < state.rules.players; ++seat) {
        if (knows(seat))
            view.traffic[seat] = state.sky.traffic[seat];
    }
    view.stars.reserve(state.rules.stars);
    view.rallies.reserve(state.rules.stars);
    for (int star = 0; star < state.rules.stars; ++star) {
        view.stars.push_back(seenStar(state, star, view));
        // A seat's view lists only its own standing orders, even without fog.
        const bool isOwn = viewer.knowsSecretsOf(state.sky.stars[star].owner);
        view.rallies.push_back(isOwn ? state.rallies[star] : noStar);
    }
    view.fleets.reserve(state.sky.fleets.size());
    std::ranges::copy_if(state.sky.fleets, std::back_inserter(view.fleets), knows, &Fleet::owner);
    view.battles.reserve(state.battles.size());
    std::ranges::copy_if(state.battles, std::back_inserter(view.battles),
                         [&](const Battle &battle) { return battle.isKnownTo(view.viewer); });
    return view;
}

} // namespace tf::betelgeuse
