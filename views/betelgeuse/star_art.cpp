#include "views/betelgeuse/star_art.h"

#include "views/style/art.h"

#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>

namespace tf::betelgeuse {
namespace {

void paintGlow(QPainter &painter, QPointF center, qreal radius, const QColor &color, qreal strength)
{
    QRadialGradient glow(center, radius);
    glow.setColorAt(0, withAlpha(color, strength));
    glow.setColorAt(0.4, withAlpha(color, strength * 0.35));
    glow.setColorAt(1, withAlpha(color, 0));
    painter.fillRect(squareAround(center, 2 * radius), glow);
}

void drawStar(QPainter &painter, qreal radius, std::optional<SeatColor> owner)
{
    const QColor color = skyColor(owner);
    paintGlow(painter, {}, radius * 2.2, color, owner ? 0.85 : 0.4);
    QPainterPath rays;
    for (const QPointF ray : {QPointF(radius, 0), QPointF(0, radius)}) {
        const QPointF side = ray.transposed() * 0.09;
        rays.addPolygon(QPolygonF({ray * 1.5, side, ray * -1.5, -side}));
    }
    rays.setFillRule(Qt::WindingFill);
    painter.fillPath(rays, withAlpha(color.lighter(140), 0.7));

    QRadialGradient core({}, radius * 0.6);
    core.setColorAt(0.35, theme().paper);
    core.setColorAt(0.7, color.lighter(120));
    core.setColorAt(1, withAlpha(color, 0));
    painter.fillRect(squareAround({}, radius * 1.2), core);
    if (owner)
        painter.strokePath(
            seatShape(*owner, squareAround({}, radius * 2.1)),
            QPen(color, std::max(1.4, radius * 0.12), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

} // namespace

QColor skyColor(std::optional<SeatColor> owner)
{
    static const Theme night = Theme::dark();
    return owner ? night.seat(*owner) : night.neutralStar;
}

void paintStarField(QPainter &painter, const QRectF &area)
{
    painter.fillRect(area, theme().night);
    const qreal span = std::max(area.width(), area.height());
    const auto at = [&](qreal x, qreal y) {
        return area.topLeft() + QPointF(x * area.width(), y * area.height());
    };
    paintGlow(painter, at(0.22, 0.3), span * 0.55, theme().nebulas[0], 0.3);
    paintGlow(painter, at(0.85, 0.8), span * 0.5, theme().nebulas[1], 0.22);

    Random random(7);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (int left = int(area.width() * area.height() / 1700); left > 0; --left) {
        const qreal brightness = random.fraction() * random.fraction();
        const qreal x = random.fraction();
        painter.setBrush(withAlpha(theme().paper, 0.12 + 0.5 * brightness));
        painter.drawEllipse(squareAround(at(x, random.fraction()), 1 + brightness));
    }
}

void paintStar(QPainter &painter, QPointF center, qreal radius, std::optional<SeatColor> owner)
{
    // Gradients are slow and a map has hundreds of stars, so each look is drawn once.
    const qreal pixelsPerUnit =
        std::hypot(painter.deviceTransform().m11(), painter.deviceTransform().m12());
    const int pixels = qRound(radius * pixelsPerUnit);
    const QString key = QString("star %1 %2").arg(pixels).arg(owner ? int(*owner) : -1);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(pixels * 5, pixels * 5);
        picture.fill(Qt::transparent);
        QPainter inner(&picture);
        inner.setRenderHint(QPainter::Antialiasing);
        inner.translate(QRectF(picture.rect()).center());
        drawStar(inner, pixels, owner);
        inner.end();
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(squareAround(center, picture.width() / pixelsPerUnit), picture,
                       picture.rect());
}

void paintFleet(QPainter &painter, QPointF center, QPointF heading, qreal size, SeatColor owner)
{
    const QPointF ahead = heading * size;
    const QPointF aside(-ahead.y(), ahead.x());
    painter.setPen(QPen(theme().night, 1));
    painter.setBrush(skyColor(owner));
    painter.drawPolygon(QPolygonF({center + ahead, center - ahead * 0.75 + aside * 0.7,
                                   center - ahead * 0.3, center - ahead * 0.75 - aside * 0.7}));
}

} // namespace tf::betelgeuse
