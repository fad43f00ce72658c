#pragma once

#include "views/style/theme.h"

#include <QIcon>

#include <functional>

namespace tf {

/// Paints an SVG of the resources, such as "art/logo", with its stand-in colours replaced:
/// #202020 by the line ink, #e0e0e0 by body, #a0a0a0 by shade and #4aa8f0 by accent.
void paintArt(QPainter &painter, const QString &name, const QRectF &area, const Inks &inks = {});

/// One of resources/icons, always in the current theme's text colour.
QIcon themedIcon(const QString &name);
/// A picture that is painted into a square area.
QIcon paintedIcon(const std::function<void(QPainter &, const QRectF &)> &paint);
/// The same, painted afresh at whatever size is needed, so the function is kept.
QIcon scalableIcon(const std::function<void(QPainter &, const QRectF &)> &paint);
QIcon logoIcon();
QIcon seatIcon(SeatColor color);

/// A seat's mark. Each colour has its own shape, for those who cannot tell the colours apart.
QPainterPath seatShape(SeatColor color, const QRectF &area);
void paintSeatMark(QPainter &painter, SeatColor color, const QRectF &area);

/// The mark of a target, 60 units across at a scale of 1.
void paintCrosshair(QPainter &painter, QPointF center, qreal scale = 1);

QRectF squareAround(QPointF center, qreal side);

} // namespace tf
