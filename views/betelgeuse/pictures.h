#pragma once

#include "model/core/setup.h"

class QPainter;
class QRectF;

namespace tf::betelgeuse {

void paintCover(QPainter &painter);
/// The map that this setup deals, as a bystander would see it.
void paintPreview(QPainter &painter, const QRectF &area, const Setup &setup);

} // namespace tf::betelgeuse
