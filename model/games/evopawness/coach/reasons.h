#pragma once

#include "model/games/evopawness/bots/engine.h"

#include <QString>

namespace tf::evopawness {

/// Why the best action of an analysis is good, in one line.
QString reasonFor(const Analysis &analysis, const Board &board, const Rules &rules);

} // namespace tf::evopawness
