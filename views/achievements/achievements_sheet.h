#pragma once

#include "controllers/achievements/achievements.h"

class QWidget;

namespace tf {

/// Opens a page for each game, with the characters that have been beaten and every achievement.
void showAchievements(const Catalog &catalog, const Achievements &achievements, QWidget &window);

} // namespace tf
