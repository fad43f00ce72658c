#pragma once

#include "model/core/coach.h"
#include "model/games/evopawness/bots/engine.h"

namespace tf::evopawness {

QList<Mark> marksOfAction(Action action);
QStringList textOf(const std::vector<Action> &line);

/// The best action of an analysis, and in one line why it is good. The threat is what the other
/// side would do if it could act again.
Hint hintFrom(const Analysis &analysis, const std::optional<Analysis> &threat, const Board &board,
              const Rules &rules);

} // namespace tf::evopawness
