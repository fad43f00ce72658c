#include "model/games/betelgeuse/rules/action.h"

namespace tf::betelgeuse {

void launchAll(Sky &sky, const Orders &orders)
{
    for (const Launch &launch : orders)
        sky.launch(launch.from, launch.to, launch.ships);
}

Orders standingLaunches(const Sky &sky, const std::vector<StandingOrder> &rallies, int seat)
{
    Orders orders;
    for (int index = 0; index < sky.starCount(); ++index) {
        const Star &star = sky.stars[index];
        const auto [to, keep] = rallies[index];
        if (star.owner == seat && to != noStar && star.ships > keep)
            orders.push_back({index, to, star.ships - keep});
    }
    return orders;
}

} // namespace tf::betelgeuse
