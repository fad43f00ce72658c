#pragma once

#include "model/games/betelgeuse/rules/battle.h"

#include <QColor>
#include <QPointF>

class QPainter;

namespace tf::betelgeuse {

/// A battle, and the star that it is fought at, in pixels.
struct BattleScene
{
    Battle battle;
    QPointF center;
    qreal radius = 0;
    qreal bearing = 0; ///< From the star to the attackers, in degrees.
    QColor attackerColor;
    QColor defenderColor;
};

/// From a progress of 0 to 1 two lines of ships shoot each other down to the survivors, over a
/// count of both sides. From 1 to 2 the result fades. Below 0 there is only the count.
void paintBattle(QPainter &painter, const BattleScene &scene, qreal progress);

} // namespace tf::betelgeuse
