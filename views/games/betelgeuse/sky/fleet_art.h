#pragma once

#include <QPointF>

class QColor;
class QPainter;

namespace tf::betelgeuse {

/// The shape that a fleet is drawn in, which tells its size.
enum class Formation { Scout, Cruiser, Wing, Squadron, Armada };

Formation formationOf(int ships);
/// In pixels, at a scale of 1.
qreal radiusOf(Formation formation);
void paintFleet(QPainter &painter, QPointF center, QPointF heading, Formation formation,
                qreal scale, const QColor &color);

} // namespace tf::betelgeuse
