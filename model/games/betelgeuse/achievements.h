#pragma once

#include "model/achievements/achievement.h"

namespace tf::betelgeuse {

AchievementSet achievements();

} // namespace tf::betelgeuse
