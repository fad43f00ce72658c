#include "views/achievements/badge.h"

#include "views/style/art.h"
#include "views/style/portrait.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace tf {
namespace {

/// A disc, a hexagon or a sunburst, of radius 1.
QPainterPath medalShape(Achievement::Rank rank)
{
    QPainterPath path;
    if (rank == Achievement::Rank::Bronze) {
        path.addEllipse(QPointF(), 0.92, 0.92);
        return path;
    }
    const bool isGold = rank == Achievement::Rank::Gold;
    const int corners = isGold ? 24 : 6;
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        const qreal angle = 2 * std::numbers::pi * corner / corners;
        outline << QPointF(std::sin(angle), -std::cos(angle))
                       * (isGold && corner % 2 == 1 ? 0.85 : 1);
    }
    path.addPolygon(outline);
    path.closeSubpath();
    return path;
}

} // namespace

QColor metalOf(Achievement::Rank rank)
{
    constexpr std::array<QRgb, 3> metals{0xd98e55, 0xbcc8da, 0xf5c542};
    return metals.at(std::size_t(rank));
}

void paintBadge(QPainter &painter, const Achievement &achievement, const QRectF &area,
                bool isEarned)
{
    const QColor metal = metalOf(achievement.rank);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center());
    painter.scale(area.width() * 0.48, area.width() * 0.48);
    QLinearGradient sheen(-0.6, -1, 0.6, 1);
    sheen.setColorAt(0, metal.lighter(130));
    sheen.setColorAt(1, metal.darker(135));
    painter.setPen(QPen(isEarned ? metal.darker(170) : theme().faint, 0.05));
    painter.setBrush(isEarned ? QBrush(sheen) : QBrush(theme().window));
    painter.drawPath(medalShape(achievement.rank));
    if (isEarned) {
        painter.setBrush(theme().ink);
        painter.drawEllipse(QPointF(), 0.71, 0.71);
    }
    painter.restore();
    paintArt(painter, "art/badges/" + achievement.id,
             squareAround(area.center(), area.width() * 0.52),
             {isEarned ? metal.lighter(120) : theme().muted});
}

void paintLaurelled(QPainter &painter, const Character &character, const QRectF &area,
                    const QColor &leaves)
{
    paintPortrait(painter, character, squareAround(area.center(), area.width() * 0.56));
    QPainterPath leaf({0, 0});
    leaf.quadTo(0.12, -0.11, 0.28, 0);
    leaf.quadTo(0.12, 0.11, 0, 0);
    for (const int side : {-1, 1}) {
        // Each branch climbs from the foot of the wreath.
        for (int degrees = 10; degrees <= 136; degrees += 18) {
            for (const int splay : {-32, 22}) {
                painter.save();
                painter.setRenderHint(QPainter::Antialiasing);
                painter.translate(area.center());
                painter.scale(side * area.width() / 2, area.width() / 2);
                painter.rotate(-degrees);
                painter.translate(0, 0.84);
                painter.rotate(splay);
                painter.fillPath(leaf, splay < 0 ? leaves.darker(125) : leaves);
                painter.restore();
            }
        }
    }
}

} // namespace tf
