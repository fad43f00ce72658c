#pragma once

#include "model/achievements/achievement.h"
#include "model/core/character.h"

#include <QRectF>

class QColor;
class QPainter;

namespace tf {

/// For a medal or a wreath. It is the same in both themes.
QColor metalOf(Achievement::Rank rank);
/// A medal with the achievement's emblem, or its hollow outline. Each rank has its own shape.
void paintBadge(QPainter &painter, const Achievement &achievement, const QRectF &area,
                bool isEarned = true);
/// A character's portrait in the middle of a square area, inside a laurel wreath.
void paintLaurelled(QPainter &painter, const Character &character, const QRectF &area,
                    const QColor &leaves);

} // namespace tf
