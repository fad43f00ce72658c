#pragma once

#include "app/arguments.h"
#include "controllers/arena/plan.h"

namespace tf {

/// Those that `match` and `tournament` share.
void addArenaOptions(QCommandLineParser &parser);
/// A plan that has passed its check.
Expected<ArenaPlan> arenaPlanFrom(const QCommandLineParser &parser, ArenaPlan::Format format);

} // namespace tf
