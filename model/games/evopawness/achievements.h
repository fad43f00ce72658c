#pragma once

#include "model/achievements/achievement.h"

namespace tf::evopawness {

AchievementSet achievements();

} // namespace tf::evopawness
