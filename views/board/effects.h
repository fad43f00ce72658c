#pragma once

#include <QColor>
#include <QPointF>

class QGraphicsScene;

// Passing flourishes that remove themselves. With animation turned off they do nothing.

namespace tf {

void addRipple(QGraphicsScene &scene, QPointF center, qreal radius, const QColor &color);
void addSparks(QGraphicsScene &scene, QPointF center, qreal radius, const QColor &color);
void addStreak(QGraphicsScene &scene, QPointF from, QPointF to, qreal width, const QColor &color);
/// Stays longer than other effects, so that it can be read.
void addRisingText(QGraphicsScene &scene, QPointF center, const QString &text, int size,
                   const QColor &color);
void removeEffects(QGraphicsScene &scene);

} // namespace tf
