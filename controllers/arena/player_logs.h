#pragma once

#include "controllers/agents/log_filter.h"
#include "controllers/arena/plan.h"

// What the programs of a run print, kept with its saves: a folder for each player, and in that a
// file for each game.

namespace tf {

QString logPathOf(const ArenaPlan &plan, int game, int player);

/// Replaces any log that the path had. The file is made with its first line, and has a limit.
LogWriter logInFile(const QString &path);

} // namespace tf
