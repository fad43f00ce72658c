#pragma once

#include "model/items/battleship/rows.h"

class QPainter;

// How water, ships and shots are drawn. A cell is 100 units across.

namespace tf::battleship {

/// Water and grid lines, from the origin.
void paintSea(QPainter &painter, QSize cells);
/// From above, with the bow to the right, over `length` cells from the origin.
void paintShip(QPainter &painter, int length, const QColor &livery, bool isWreck);
void paintShotMark(QPainter &painter, Answer answer, const QRectF &cell);

} // namespace tf::battleship
