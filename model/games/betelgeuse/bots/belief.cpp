#include "model/games/betelgeuse/bots/belief.h"

namespace tf::betelgeuse {
namespace {

/// The ships of a seat's own, in flight too, for each of its stars.
int typicalGarrison(const View &view)
{
    Standing own;
    for (const SeenStar &star : view.stars) {
        own.stars += star.isInSight() ? 1 : 0;
        own.ships += star.ships.value_or(0);
    }
    for (const Fleet &fleet : view.fleets)
        own.ships += fleet.ships;
    return own.stars > 0 ? own.ships / own.stars : view.rules.startShips;
}

Star estimatedStar(const View &view, int index, int garrisonWithoutEvidence)
{
    const Rules &rules = view.rules;
    const SeenStar &seen = view.stars[index];
    // A neutral star that was never visited is known to have begun empty.
    const Sighting last = seen.sighting.value_or(Sighting());
    Star star{seen.place, last.production.value_or((rules.productionMin + rules.productionMax) / 2),
              seen.owner, garrisonWithoutEvidence, seen.defence};
    const bool hasEvidence = hasEvidenceOf(view, index);
    const int harvests = rules.harvests(hasEvidence ? last.turn + 1 : 1, view.turn - 1);
    if (hasEvidence)
        star.ships = last.ships + star.yieldOver(harvests, rules);
    if (seen.owner != neutral) {
        // With no evidence, a home has been held for the whole game, and any other for half of it.
        star.grown =
            std::min(rules.growth, hasEvidence || index == seen.owner ? harvests : harvests / 2);
        star.production += star.grown;
    }
    return star;
}

} // namespace

bool hasEvidenceOf(const View &view, int star)
{
    const SeenStar &seen = view.stars[star];
    return seen.owner == neutral || (seen.sighting && seen.sighting->owner == seen.owner);
}

Sky believedSky(const View &view)
{
    Sky sky{.turn = view.turn, .fleets = view.fleets, .points = view.points};
    for (int seat = 0; seat < view.rules.players; ++seat)
        sky.traffic[seat] = view.traffic[seat].value_or(Traffic());
    // With no evidence, a rival is taken to hold as much to a star as the viewer does.
    const int garrison = view.isFogged() ? typicalGarrison(view) : 0;
    sky.stars.reserve(view.stars.size());
    for (int index = 0; index < view.starCount(); ++index) {
        const SeenStar &seen = view.stars[index];
        sky.stars.push_back(seen.isInSight() ? seen.known() : estimatedStar(view, index, garrison));
    }
    return sky;
}

} // namespace tf::betelgeuse
