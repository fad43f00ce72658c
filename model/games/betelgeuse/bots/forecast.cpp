#include "model/games/betelgeuse/bots/forecast.h"

#include "model/games/betelgeuse/rules/resolution.h"

namespace tf::betelgeuse {

void Forecast::compute(const Sky &sky, const Rules &rules, int horizon, int first)
{
    const auto fightAsOnAverage = [&](const Fleet &fleet, int defenders) {
        return averageFight(fleet.ships, defenders, sky.stars[fleet.to].defence);
    };
    const auto arrange = [first](std::span<Fleet> attacks) {
        std::ranges::rotate(attacks, std::ranges::lower_bound(attacks, first, {}, &Fleet::owner));
    };
    m_sky = sky;
    m_starCount = sky.starCount();
    m_garrisons.resize(sky.stars.size() * (horizon + 1));
    auto garrison = m_garrisons.begin();
    for (int turns = 0; turns <= horizon; ++turns) {
        resolveTurn(m_sky, rules, fightAsOnAverage, Unobserved(), arrange);
        for (const Star &star : m_sky.stars)
            *garrison++ = {star.owner, star.ships};
    }
}

} // namespace tf::betelgeuse
