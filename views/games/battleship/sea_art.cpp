#include "views/games/battleship/sea_art.h"

#include "model/base/random.h"
#include "views/style/art.h"

#include <QPainter>
#include <QPainterPath>

namespace tf::battleship {
namespace {

constexpr qreal keel = 50;

QPainterPath hullPath(qreal stern, qreal bow, qreal halfBeam)
{
    const qreal shoulder = bow - std::min(85.0, (bow - stern) * 0.55);
    QPainterPath hull({stern + 14, keel - halfBeam});
    hull.lineTo(shoulder, keel - halfBeam);
    hull.quadTo((shoulder + 2 * bow) / 3, keel - halfBeam, bow, keel);
    hull.quadTo((shoulder + 2 * bow) / 3, keel + halfBeam, shoulder, keel + halfBeam);
    hull.lineTo(stern + 14, keel + halfBeam);
    hull.cubicTo(stern - 4, keel + halfBeam, stern - 4, keel - halfBeam, stern + 14,
                 keel - halfBeam);
    return hull;
}

/// Draws one of the fittings in resources/art/battleship, facing the bow or the stern.
void fit(QPainter &painter, const char *part, qreal along, qreal size, const Inks &inks,
         bool facesAft = false)
{
    painter.save();
    painter.translate(along, keel);
    painter.scale(facesAft ? -1 : 1, 1);
    paintArt(painter, QString("art/battleship/") + part, squareAround({}, size), inks);
    painter.restore();
}

void paintFlightDeck(QPainter &painter, int length, const Inks &inks)
{
    const qreal end = 100.0 * length;
    painter.setPen(QPen(inks.line, 2.5));
    painter.setBrush(inks.shade.darker(135));
    painter.drawPolygon(QPolygonF({{16, 24},
                                   {70, 13},
                                   {end - 130, 13},
                                   {end - 34, 32},
                                   {end - 34, 68},
                                   {end - 130, 87},
                                   {70, 87},
                                   {16, 76}}));
    painter.setPen(QPen(inks.body, 3, Qt::DashLine, Qt::FlatCap));
    painter.drawLine(QPointF(30, keel), QPointF(end - 44, keel));
    for (int cell = 1; cell < length - 1; ++cell)
        fit(painter, "plane", 100.0 * cell + 10, 58, inks);
    painter.translate(0, 24);
    fit(painter, "bridge", end - 150, 52, inks);
    painter.translate(0, -24);
}

void paintFittings(QPainter &painter, int length, const Inks &inks)
{
    const qreal end = 100.0 * length;
    if (length == 1) {
        fit(painter, "bridge", 42, 52, inks);
    } else if (length == 2) {
        fit(painter, "funnel", 42, 56, inks);
        fit(painter, "bridge", 88, 64, inks);
        fit(painter, "turret", 142, 54, inks);
    } else if (length == 5) {
        paintFlightDeck(painter, length, inks);
    } else {
        fit(painter, "turret", 58, 74, inks, true);
        const qreal bridge = length == 3 ? 168 : end - 190;
        for (int funnel = 0; 116 + 60 * funnel < bridge - 40; ++funnel)
            fit(painter, funnel % 3 == 2 ? "turret" : "funnel",
                116 + 60 * funnel - (length == 3 ? 0 : -22), 70, inks);
        fit(painter, "bridge", bridge, 80, inks);
        if (length > 3)
            fit(painter, "turret", end - 126, 70, inks);
        fit(painter, "turret", end - 68, 64, inks);
    }
}

} // namespace

void paintSea(QPainter &painter, QSize cells)
{
    const QRectF area({}, QSizeF(cells) * 100);
    QLinearGradient depth(area.topLeft(), area.bottomRight());
    depth.setColorAt(0, theme().shallows);
    depth.setColorAt(1, theme().deeps);
    painter.fillRect(area, depth);

    Random random(1);
    QPainterPath waves;
    for (int left = int(area.width() * area.height() / 14'000); left > 0; --left) {
        const qreal y = 8 + random.fraction() * (area.height() - 16);
        const QPointF start = area.topLeft() + QPointF(random.fraction() * (area.width() - 48), y);
        waves.moveTo(start);
        waves.quadTo(start + QPointF(12, 9), start + QPointF(24, 0));
        waves.quadTo(start + QPointF(36, 9), start + QPointF(48, 0));
    }
    painter.strokePath(
        waves, QPen(withAlpha(theme().paper, 0.11), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));

    QPen line(withAlpha(theme().paper, 0.22), 1);
    line.setCosmetic(true);
    painter.setPen(line);
    for (int column = 1; column < cells.width(); ++column)
        painter.drawLine(QLineF(100.0 * column, 0, 100.0 * column, area.bottom()));
    for (int row = 1; row < cells.height(); ++row)
        painter.drawLine(QLineF(0, 100.0 * row, area.right(), 100.0 * row));
}

void paintShip(QPainter &painter, int length, const QColor &livery, bool isWreck)
{
    Inks inks = isWreck ? theme().wreck : theme().steel;
    inks.accent = isWreck ? inks.shade : livery;
    const qreal halfBeam = std::min(32, 19 + 4 * length);
    const QPainterPath hull = hullPath(9, 100.0 * length - 6, halfBeam);
    if (!isWreck)
        painter.strokePath(hull, QPen(withAlpha(theme().paper, 0.2), 13, Qt::SolidLine,
                                      Qt::RoundCap, Qt::RoundJoin));
    painter.setPen(QPen(inks.line, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(inks.accent);
    painter.drawPath(hull);
    painter.fillPath(hullPath(15, 100.0 * length - 16, halfBeam - 6), inks.shade);
    paintFittings(painter, length, inks);
}

void paintShotMark(QPainter &painter, Answer answer, const QRectF &cell)
{
    constexpr std::array marks{"miss", "hit", "sunk"};
    paintArt(painter, QString("art/battleship/") + marks.at(std::size_t(answer)), cell);
}

} // namespace tf::battleship
