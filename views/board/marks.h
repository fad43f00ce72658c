#pragma once

#include "model/core/coach.h"

class QPainter;

namespace tf {

class BoardView;

/// Draws the coach's marks over a board, in pixels.
void paintMarks(QPainter &painter, const QList<Mark> &marks, const BoardView &board);

} // namespace tf
