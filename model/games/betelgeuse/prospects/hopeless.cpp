#include "model/games/betelgeuse/prospects/hopeless.h"

#include "model/games/betelgeuse/bots/belief.h"

#include <algorithm>

namespace tf::betelgeuse {

bool isOverwhelmed(const View &view, int seat)
{
    constexpr int lead = 2;
    const int giant = view.rules.giant();
    if (giant != noStar && view.stars[giant].owner == seat)
        return false;
    const auto standings = believedSky(view).standings();
    const Standing &own = standings[seat];
    // Half the sky, so that a quick start among empty stars is not taken for a won game.
    return std::ranges::any_of(standings, [&](const Standing &rival) {
        return 2 * rival.stars > view.starCount() && rival.production >= lead * own.production
               && rival.ships >= lead * own.ships && rival.points >= own.points;
    });
}

} // namespace tf::betelgeuse
