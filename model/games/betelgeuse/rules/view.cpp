#include "model/games/betelgeuse/rules/view.h"

#include "model/games/betelgeuse/rules/state.h"

#include <algorithm>
#include <iterator>

namespace tf::betelgeuse {
namespace {

SeenStar seenStar(const State &state, const Star &star, int index, const View &view)
{
    SeenStar seen{.place = star.place, .owner = star.owner, .defence = star.defence};
    if (view.seesStarsOf(star.owner)) {
        seen.production = star.production;
        seen.ships = star.ships;
        seen.grown = star.grown;
    }
    if (const auto seat = view.viewer.seat(); seat && view.isFogged())
        seen.sighting = state.sightings[*seat * state.rules.stars + index];
    return seen;
}

/// The sky without the orders of this turn that are still secret from the viewer.
Sky withoutSecretOrders(Sky sky, const View &view)
{
    for (int seat = 0; seat < view.rules.players; ++seat) {
        if (!view.viewer.knowsSecretsOf(seat))
            sky.withdrawOrdersOf(seat);
    }
    return sky;
}

} // namespace

View View::of(const State &state, Viewer viewer)
{
    const bool isKeptFromSecrets = state.rules.hasSecrets() && !viewer.knowsEverything();
    View view{.rules = state.rules,
              .viewer = isKeptFromSecrets ? viewer : Viewer::spectator(),
              .turn = state.sky.turn,
              .toMove = state.toMove,
              .isIn = state.isIn,
              .points = state.sky.points};
    const auto knows = [&](int seat) { return view.seesStarsOf(seat); };
    const Sky sky = state.rules.isSimultaneous ? withoutSecretOrders(state.sky, view) : state.sky;

    if (view.viewer.knowsSecretsOf(state.toMove))
        view.ordersGiven = state.ordersGiven;
    for (int seat = 0; seat < state.rules.players; ++seat) {
        if (knows(seat))
            view.traffic[seat] = sky.traffic[seat];
    }
    view.stars.reserve(state.rules.stars);
    view.rallies.reserve(state.rules.stars);
    for (int star = 0; star < state.rules.stars; ++star) {
        view.stars.push_back(seenStar(state, sky.stars[star], star, view));
        // A seat's view lists only its own standing orders, even without fog.
        const bool isOwn = viewer.knowsSecretsOf(sky.stars[star].owner);
        view.rallies.push_back(isOwn ? state.rallies[star] : StandingOrder());
    }
    view.fleets.reserve(sky.fleets.size());
    std::ranges::copy_if(sky.fleets, std::back_inserter(view.fleets), knows, &Fleet::owner);
    view.battles.reserve(state.battles.size());
    std::ranges::copy_if(
        state.battles, std::back_inserter(view.battles),
        [&](const Battle &battle) { return !view.isFogged() || battle.isKnownTo(view.viewer); });
    return view;
}

bool View::defencesDiffer() const
{
    return rules.defenceSpread > 0 || std::ranges::any_of(stars, [this](const SeenStar &star) {
               return star.defence != rules.defence;
           });
}

qint64 View::shipsInSight() const
{
    qint64 ships = 0;
    for (const SeenStar &star : stars)
        ships += star.ships.value_or(0);
    for (const Fleet &fleet : fleets)
        ships += fleet.ships;
    return ships;
}

} // namespace tf::betelgeuse
