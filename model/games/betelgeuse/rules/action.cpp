#include "model/games/betelgeuse/rules/action.h"

namespace tf::betelgeuse {

void launchAll(Sky &sky, const Orders &orders)
{
    for (const Launch &launch : orders)
        sky.launch(launch.from, launch.to, launch.ships);
}

} // namespace tf::betelgeuse
