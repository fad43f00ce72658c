#include "model/statistics/career.h"

#include <algorithm>

namespace tf {

void Career::add(qint64 when, Level level, double opponent, int utility)
{
    constexpr double secondsPerPeriod = 5 * 86'400;
    constexpr double levelsDeviation = 50;
    if (games > 0 && time > 0)
        glicko = glicko.afterIdling(double(when - time) / secondsPerPeriod);
    glicko = glicko.after(std::array{Glicko::Game{opponent, levelsDeviation, (utility + 1) / 2.0}});
    time = std::max(time, when);
    ++games;
    streak = utility > 0 ? streak + 1 : 0;
    longest = std::max(longest, streak);
    beaten = std::max(beaten, utility > 0 ? int(level) : 0);
}

} // namespace tf
