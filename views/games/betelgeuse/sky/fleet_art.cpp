#include "views/games/betelgeuse/sky/fleet_art.h"

#include "views/board/sprite.h"
#include "views/style/theme.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace tf::betelgeuse {
namespace {

// Ships are drawn heading along the x axis, in halves: one is lit, and the other in shade.

void drawHull(QPainter &painter, QPointF center, qreal size, const QPolygonF &half,
              const QColor &color)
{
    painter.save();
    painter.translate(center);
    painter.scale(size, size);
    QLinearGradient flame(-0.3, 0, -1.5, 0);
    flame.setColorAt(0, theme().paper);
    flame.setColorAt(1, withAlpha(color, 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(flame);
    painter.drawPolygon(QPolygonF({{-0.3, 0.24}, {-1.5, 0}, {-0.3, -0.24}}));

    const QPolygonF other = QTransform::fromScale(1, -1).map(half);
    painter.setPen(QPen(theme().night, 2 / size, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(half);
    painter.drawPolyline(other);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(half + other);
    painter.setBrush(withAlpha(theme().paper, 0.4));
    painter.drawPolygon(other);
    painter.restore();
}

void drawFormation(QPainter &painter, Formation formation, const QColor &color)
{
    const QPolygonF dart({{1, 0}, {-0.8, 0.7}, {-0.4, 0}});
    const QPolygonF cruiser(
        {{1.1, 0}, {0.5, 0.24}, {0.05, 0.28}, {-0.5, 0.8}, {-0.85, 0.8}, {-0.55, 0.25}, {-0.7, 0}});
    const QPolygonF capital(
        {{1.1, 0}, {0.7, 0.2}, {0.2, 0.26}, {0.3, 0.44}, {-0.75, 0.52}, {-0.9, 0.3}, {-0.75, 0}});
    const auto escorts = [&](qreal x, qreal y, qreal size) {
        for (const qreal side : {-y, y})
            drawHull(painter, {x, side}, size, dart, color);
    };
    switch (formation) {
    case Formation::Scout:
        drawHull(painter, {}, 5.5, dart, color);
        break;
    case Formation::Cruiser:
        drawHull(painter, {}, 9, cruiser, color);
        break;
    case Formation::Wing:
        escorts(-5, 9, 5.5);
        drawHull(painter, {3, 0}, 9, cruiser, color);
        break;
    case Formation::Squadron:
        escorts(-9, 14, 5);
        escorts(-2, 9, 5.5);
        drawHull(painter, {6, 0}, 10, cruiser, color);
        break;
    case Formation::Armada:
        escorts(-11, 15, 5.5);
        escorts(2, 13, 5.5);
        drawHull(painter, {1, 0}, 18, capital, color);
    }
}

} // namespace

Formation formationOf(int ships)
{
    constexpr std::array fewestShips{5, 15, 40, 100};
    return Formation(std::ranges::upper_bound(fewestShips, ships) - fewestShips.begin());
}

qreal radiusOf(Formation formation)
{
    constexpr std::array radii{6, 9, 13, 17, 20};
    return radii.at(std::size_t(formation));
}

void paintFleet(QPainter &painter, QPointF center, QPointF heading, Formation formation,
                qreal scale, const QColor &color)
{
    constexpr int bearings = 64;
    const int bearing =
        qRound(std::atan2(heading.y(), heading.x()) * bearings / (2 * std::numbers::pi));
    const int twentieths = qRound(20 * scale);
    const auto draw = [=](QPainter &inner) {
        inner.rotate(360.0 * bearing / bearings);
        inner.scale(twentieths / 20.0, twentieths / 20.0);
        drawFormation(inner, formation, color);
    };
    const qreal span = 3 * radiusOf(formation) * twentieths / 20 + 2;
    const QString key =
        QString::asprintf("fleet %d %d %d %x", bearing, twentieths, int(formation), color.rgb());
    Sprite(painter, key, [=] { return QSizeF(span, span); }, draw).stampAt(center);
}

} // namespace tf::betelgeuse
