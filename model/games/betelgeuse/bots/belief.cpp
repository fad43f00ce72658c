#include "model/games/betelgeuse/bots/belief.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

Sighting sightingOf(const View &view, int star)
{
    return view.sightings.empty() ? Sighting() : view.sightings[star];
}

} // namespace

bool hasEvidenceOf(const View &view, int star)
{
    const int owner = view.sky.stars[star].owner;
    const Sighting sighting = sightingOf(view, star);
    return owner == neutral || (sighting.turn > 0 && sighting.owner == owner);
}

Sky believedSky(const View &view)
{
    const Rules &rules = view.rules;
    Sky sky = view.sky;
    if (view.viewer.knowsEverything())
        return sky;
    // With no evidence, a rival is taken to hold as much to a star as the viewer does.
    const Standing own = view.viewer.seat() ? sky.standings()[*view.viewer.seat()] : Standing();
    const int typicalGarrison = own.stars > 0 ? own.ships / own.stars : rules.startShips;
    for (int index = 0; index < sky.starCount(); ++index) {
        Star &star = sky.stars[index];
        if (view.sees(star))
            continue;
        const Sighting sighting = sightingOf(view, index);
        star.production = sighting.production > 0 ? sighting.production
                                                  : (rules.productionMin + rules.productionMax) / 2;
        star.ships =
            hasEvidenceOf(view, index)
                ? sighting.ships + star.yield() * rules.harvests(sighting.turn + 1, sky.turn - 1)
                : typicalGarrison;
    }
    return sky;
}

} // namespace tf::betelgeuse
