#pragma once

#include "controllers/agents/log_filter.h"
#include "controllers/arena/result.h"

#include <functional>

namespace tf {

/// Gives the log of a player in a game, which is counted from 1. Any thread may call it.
using ArenaLogs = std::function<LogWriter(int game, int player)>;

/// Blocks until the games are played or a test has decided, or until `isCancelled`, which any
/// thread may call, says so. The result then holds those that were finished.
ArenaResult runArena(const ArenaPlan &plan, const std::function<bool()> &isCancelled,
                     const std::function<void(const ArenaResult &)> &onProgress,
                     const ArenaLogs &logs = {});

} // namespace tf
