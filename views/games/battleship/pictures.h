#pragma once

#include "model/match/setup.h"

class QPainter;
class QRectF;

namespace tf::battleship {

void paintCover(QPainter &painter);
/// One way to lay the fleet out under these rules.
void paintPreview(QPainter &painter, const QRectF &area, const Setup &setup);

} // namespace tf::battleship
