#pragma once

#include "controllers/arena/arena_run.h"

#include <QWidget>

namespace tf {

/// A bar that fills as a match goes on, over its summary.
QWidget *createRunProgress(ArenaRun &run);

} // namespace tf
