#include "model/games/evopawness/bots/personality.h"

namespace tf::evopawness {

const Personality &personalityOf(Level level)
{
    static const std::array<Personality, allLevels.size() - 1> personalities{{}};
    return personalities.at(indexOf(level) - 1);
}

} // namespace tf::evopawness
