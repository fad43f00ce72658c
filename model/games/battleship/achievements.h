#pragma once

#include "model/achievements/achievement.h"

namespace tf::battleship {

AchievementSet achievements();

} // namespace tf::battleship
