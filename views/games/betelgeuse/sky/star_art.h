#pragma once

#include "model/items/betelgeuse/rows.h"

#include <QColor>
#include <QRectF>

class QLineF;
class QPainter;
class QPen;

// How the sky is drawn. It is night there in both themes.

namespace tf::betelgeuse {

/// All that the picture of a star depends on.
struct StarLook
{
    std::optional<SeatColor> owner;
    bool isGiant = false; ///< Betelgeuse itself, swollen and red whoever holds it.
    Walls walls = Walls::None;
    qreal growth = 0; ///< From 0 to 1. It swells as it grows.

    static StarLook of(const StarRow &star);
    /// How far out its picture is solid, in radii.
    qreal reach() const;
};

QColor skyColor(std::optional<SeatColor> owner);
void paintStarField(QPainter &painter, const QRectF &area);
void paintGlow(QPainter &painter, QPointF center, qreal radius, const QColor &color,
               qreal strength);
/// A glowing star, ringed by its owner's shape and by any walls.
void paintStar(QPainter &painter, QPointF center, qreal radius, const StarLook &look);
/// A warning triangle.
void paintAlarm(QPainter &painter, QPointF center, qreal size);
void paintArrow(QPainter &painter, const QLineF &line, const QPen &pen);
void paintRing(QPainter &painter, QPointF center, qreal radius, const QPen &pen);

} // namespace tf::betelgeuse
