#pragma once

#include "model/core/seat.h"

#include <QColor>
#include <QRectF>

class QLineF;
class QPainter;
class QPen;

// How the sky is drawn. It is night there in both themes.

namespace tf::betelgeuse {

QColor skyColor(std::optional<SeatColor> owner);
void paintStarField(QPainter &painter, const QRectF &area);
/// A glowing star, ringed by its owner's shape.
void paintStar(QPainter &painter, QPointF center, qreal radius, std::optional<SeatColor> owner);
/// Betelgeuse itself, swollen and red whoever holds it.
void paintGiant(QPainter &painter, QPointF center, qreal radius, std::optional<SeatColor> owner);
/// A warning triangle.
void paintAlarm(QPainter &painter, QPointF center, qreal size);
void paintArrow(QPainter &painter, const QLineF &line, const QPen &pen);
void paintRing(QPainter &painter, QPointF center, qreal radius, const QPen &pen);
void paintFleet(QPainter &painter, QPointF center, QPointF heading, qreal size, SeatColor owner);

} // namespace tf::betelgeuse
