#include "model/games/betelgeuse/bots/plan.h"

#include "model/base/random.h"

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

quint64 hashOf(const Orders &orders)
{
    quint64 hash = 0;
    for (const auto &[from, to, ships] : orders)
        hash += Random((quint64(ships) * mostStars + to) * mostStars + from).next();
    return hash;
}

} // namespace tf::betelgeuse
