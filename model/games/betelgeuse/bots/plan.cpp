#include "model/games/betelgeuse/bots/plan.h"

namespace tf::betelgeuse {

Orders ordersOf(const Sorties &sorties)
{
    Orders orders;
    orders.reserve(sorties.size());
    for (const Sortie &sortie : sorties) {
        if (sortie.delay == 0)
            orders.push_back(sortie.launch);
    }
    return orders;
}

} // namespace tf::betelgeuse
