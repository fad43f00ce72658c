#include "model/games/betelgeuse/rules/odds.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace tf::betelgeuse {

Survivors fight(int attackers, int defenders, double defence, Random &random)
{
    while (attackers > 0 && defenders > 0) {
        const int attackerFalls = random.chance(defence) ? 1 : 0;
        attackers -= attackerFalls;
        defenders -= 1 - attackerFalls;
    }
    return {attackers, defenders};
}

Survivors fightQuickly(int attackers, int defenders, double defence, Random &random)
{
    constexpr int fewestForABatch = 16;
    // As many duels as the smaller side has ships cannot end the battle early.
    for (int duels = std::min(attackers, defenders); duels >= fewestForABatch;
         duels = std::min(attackers, defenders)) {
        const double bell = (std::popcount(random.next()) - 32) / 4.0;
        const double mean = duels * defence;
        const int lost =
            std::clamp(int(std::lrint(mean + bell * std::sqrt(mean * (1 - defence)))), 0, duels);
        attackers -= lost;
        defenders -= duels - lost;
    }
    return fight(attackers, defenders, defence, random);
}

Survivors averageFight(int attackers, int defenders, double defence)
{
    const double cost = expectedLosses(defenders, defence);
    if (attackers > cost)
        return {std::max(1, attackers - int(std::lrint(cost))), 0};
    return {0, std::max(1, int(std::lrint(defenders * (1 - attackers / cost))))};
}

// The star falls if the defender loses `defenders` of the first attackers + defenders - 1 duels.
// The binomial terms are summed outwards from the largest, scaled to 1, so none overflows.
double captureChance(int attackers, int defenders, double defence)
{
    if (attackers == 0 || defenders == 0 || defence == 0)
        return attackers > 0 ? 1 : 0;
    constexpr double negligible = 1e-18;
    const int duels = attackers + defenders - 1;
    const double ratio = (1 - defence) / defence;
    const int likeliest = std::min(duels, int((duels + 1.0) * (1 - defence)));
    double total = 0;
    double captures = 0;
    const auto count = [&](int losses, double term) {
        total += term;
        captures += losses >= defenders ? term : 0;
    };
    double term = 1;
    for (int losses = likeliest; losses <= duels && term > negligible; ++losses) {
        count(losses, term);
        term *= ratio * (duels - losses) / (losses + 1.0);
    }
    term = 1;
    for (int losses = likeliest - 1; losses >= 0 && term > negligible; --losses) {
        term *= (losses + 1.0) / (ratio * (duels - losses));
        count(losses, term);
    }
    return captures / total;
}

} // namespace tf::betelgeuse
