#include "model/games/betelgeuse/rules/table.h"

namespace tf::betelgeuse {

void launchAll(Sky &sky, const Orders &orders)
{
    for (const Launch &launch : orders)
        sky.launch(launch.from, launch.to, launch.ships);
}

std::vector<int> Table::freshLaunches() const
{
    // Seats take their turns in order, so the mover's launches are the last in the list.
    int first = int(sky.fleets.size());
    while (first > 0 && sky.fleets[first - 1].launch == sky.turn
           && sky.fleets[first - 1].owner == toMove)
        --first;
    std::vector<int> places;
    for (int place = first; place < std::ssize(sky.fleets); ++place)
        places.push_back(place);
    return places;
}

} // namespace tf::betelgeuse
