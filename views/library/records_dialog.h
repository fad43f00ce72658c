#pragma once

#include "controllers/profile/profile.h"

class QWidget;

namespace tf {

class PuzzleRun;

void showRecords(const Catalog &catalog, Profile &profile, PuzzleRun &puzzles, QWidget &window);

} // namespace tf
