#pragma once

#include "model/match/setup.h"

class QPainter;
class QRectF;

namespace tf::betelgeuse {

struct View;

void paintCover(QPainter &painter);
void paintMap(QPainter &painter, const QRectF &area, const View &view, const QList<Seat> &seats);
/// The map that this setup deals, as a bystander would see it.
void paintPreview(QPainter &painter, const QRectF &area, const Setup &setup);

} // namespace tf::betelgeuse
