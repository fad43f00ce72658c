#include "model/games/betelgeuse/bots/forecast.h"

#include "model/games/betelgeuse/rules/odds.h"

#include <algorithm>
#include <tuple>

namespace tf::betelgeuse {

void Forecast::compute(const Sky &sky, const Rules &rules, int horizon)
{
    m_length = horizon + 1;
    m_garrisons.resize(sky.stars.size() * m_length);
    m_harvests.resize(m_length);
    for (int turns = 0; turns < m_length; ++turns)
        m_harvests[turns] = (sky.turn + turns) % rules.productionCycle == 0 ? 1 : 0;
    m_arrivals.clear();
    for (const Fleet &fleet : sky.fleets) {
        if (fleet.arrival <= sky.turn + horizon)
            m_arrivals.push_back(&fleet);
    }
    std::ranges::sort(m_arrivals, {}, [](const Fleet *fleet) {
        return std::tuple(fleet->to, fleet->arrival, fleet);
    });

    auto next = m_arrivals.begin();
    for (int index = 0; index < sky.starCount(); ++index) {
        Star star = sky.stars[index];
        for (int turns = 0; turns < m_length; ++turns) {
            star.ships += m_harvests[turns] * star.yield();
            for (; next != m_arrivals.end() && (*next)->to == index
                   && (*next)->arrival == sky.turn + turns;
                 ++next)
                land(**next, star, [&](int attackers, int defenders) {
                    return averageFight(attackers, defenders, rules.defence);
                });
            m_garrisons[index * m_length + turns] = {star.owner, star.ships};
        }
    }
}

} // namespace tf::betelgeuse
