#include "model/games/achievement_sets.h"

#include "model/games/battleship/achievements.h"
#include "model/games/betelgeuse/achievements.h"
#include "model/games/evopawness/achievements.h"

namespace tf {

const QList<AchievementSet> &builtInAchievements()
{
    static const QList<AchievementSet> sets{evopawness::achievements(), battleship::achievements(),
                                            betelgeuse::achievements(), generalAchievements()};
    return sets;
}

} // namespace tf
