#pragma once

#include "model/achievements/achievement.h"

namespace tf {

/// The achievements of each game of the catalog, and then the general ones.
const QList<AchievementSet> &builtInAchievements();

} // namespace tf
