#include "model/games/betelgeuse/rules/sky.h"

namespace tf::betelgeuse {

int Sky::travelTime(int from, int to) const
{
    return betelgeuse::travelTime(stars[from].place, stars[to].place);
}

const Fleet &Sky::launch(int from, int to, int ships)
{
    stars[from].ships -= ships;
    Traffic &sent = traffic[stars[from].owner];
    ++sent.fleets;
    sent.ships += ships;
    fleets.push_back({stars[from].owner, from, to, ships, turn, turn + travelTime(from, to)});
    return fleets.back();
}

void Sky::withdraw(int index)
{
    const Fleet &fleet = fleets[index];
    stars[fleet.from].ships += fleet.ships;
    --traffic[fleet.owner].fleets;
    traffic[fleet.owner].ships -= fleet.ships;
    fleets.erase(fleets.begin() + index);
}

std::array<Standing, mostPlayers> Sky::standings() const
{
    std::array<Standing, mostPlayers> all{};
    for (const Star &star : stars) {
        if (star.owner == neutral)
            continue;
        Standing &standing = all[star.owner];
        ++standing.stars;
        standing.production += star.production;
        standing.ships += star.ships;
    }
    for (const Fleet &fleet : fleets)
        all[fleet.owner].ships += fleet.ships;
    return all;
}

} // namespace tf::betelgeuse
