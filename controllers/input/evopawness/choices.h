#pragma once

#include "model/games/evopawness/evopawness.h"
#include "model/items/evopawness/rows.h"

namespace tf::evopawness {

/// All that a living piece of either side could do. With a `wait`, none is available, for that
/// reason.
QList<Choice> choicesFor(const PieceRow &row, const View &view, const QString &wait);

/// The squares that a piece reaches, each with the one of these actions that leads there.
QList<Target> targetsOf(const Piece &piece, const Board &board, const ActionList &playable);

/// What a legal move or attack would do, such as "b3: kills the knight".
QString previewText(Action action, const Board &board);

} // namespace tf::evopawness
