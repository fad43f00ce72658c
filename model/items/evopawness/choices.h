#pragma once

#include "model/games/evopawness/evopawness.h"
#include "model/items/evopawness/rows.h"

namespace tf::evopawness {

/// All that a living piece of either side could do. With a `wait`, none is available, for that
/// reason.
QList<Choice> choicesFor(const PieceRow &row, const View &view, const QString &wait);

/// What a legal move or attack would do, such as "b3: kills the knight".
QString previewText(Action action, const Board &board);

} // namespace tf::evopawness
