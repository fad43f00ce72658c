#include "model/games/evopawness/coach/chances.h"

#include <algorithm>
#include <cmath>

namespace tf::evopawness {

namespace {

double chanceOfLogOdds(double logOdds)
{
    return 1 / (1 + std::exp(-logOdds));
}

} // namespace

// The figures are fitted to the results of bots' games; `bench review` checks them on fresh ones.

double chanceOf(Score score)
{
    constexpr double scorePerShownLogOdds = 320;
    constexpr double surest = 3.6; // Even a forced win has still to be found.
    return chanceOfLogOdds(surest * std::tanh(score / scorePerShownLogOdds / surest));
}

double chanceAtLevel(Level level, double chance)
{
    constexpr std::array<double, allLevels.size()> sharpness{0.12, 0.12, 0.14, 0.16, 0.3,
                                                             0.46, 0.74, 1,    1.38, 1.5};
    return chance <= 0 || chance >= 1
               ? chance
               : chanceOfLogOdds(sharpness.at(indexOf(level)) * std::log(chance / (1 - chance)));
}

} // namespace tf::evopawness
