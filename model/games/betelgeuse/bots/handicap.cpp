#include "model/games/betelgeuse/bots/handicap.h"

#include "model/core/forms.h"

namespace tf::betelgeuse {
namespace {

constexpr std::array<Forms<Handicap>, allLevels.size()> handicaps{
    {{},
     {{.respect = 0.3}, 0.75, {.attention = 0.37, .respect = 0, .margin = 22}},
     {{.respect = 0}, 0.37, {.attention = 0.3, .respect = 0}},
     {},
     {{Method::Strategy, 1, 0.5, 0}, 0.5, {.attention = 0.6, .respect = 1.3}},
     {{Method::Strategy, 1, 0.8, 0}, 0.3, {Method::Strategy, 0.45, 0.38, 0}},
     {{Method::Strategy, 0.55, 0.85, 2}},
     {{Method::Strategy}},
     {{Method::Search}, 0.25, {Method::Strategy}},
     {{Method::Search}}}};

} // namespace

const Handicap &handicapOf(const Thinking &thinking)
{
    return handicaps.at(indexOf(thinking.level)).on(thinking);
}

Sky skyAsNoticed(Sky sky, int seat, const Handicap &handicap)
{
    for (int index = 0; index < sky.starCount(); ++index) {
        Star &star = sky.stars[index];
        if (star.owner != seat)
            star.ships = int(star.ships * handicap.respect);
        else if (!comesRound(sky.turn + index, handicap.attention))
            star.ships = 0;
    }
    std::erase_if(sky.fleets, [&](const Fleet &fleet) {
        return fleet.owner != seat && fleet.arrival - sky.turn >= handicap.sight;
    });
    return sky;
}

} // namespace tf::betelgeuse
