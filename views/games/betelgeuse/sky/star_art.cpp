#include "views/games/betelgeuse/sky/star_art.h"

#include "views/board/sprite.h"
#include "views/games/betelgeuse/sky/chart.h"
#include "views/style/art.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace tf::betelgeuse {
namespace {

void drawOwnersRing(QPainter &painter, qreal radius, SeatColor owner)
{
    painter.strokePath(seatShape(owner, squareAround({}, radius * 2.1)),
                       QPen(skyColor(owner), std::max(1.4, radius * 0.12), Qt::SolidLine,
                            Qt::RoundCap, Qt::RoundJoin));
}

void drawStar(QPainter &painter, qreal radius, std::optional<SeatColor> owner, qreal growth)
{
    const QColor color = skyColor(owner);
    paintGlow(painter, {}, radius * 2.2, color, owner ? 0.8 + 0.2 * growth : 0.4);
    QPainterPath rays;
    for (const QPointF ray : {QPointF(radius, 0), QPointF(0, radius)}) {
        const QPointF side = ray.transposed() * 0.09;
        rays.addPolygon(QPolygonF({ray * 1.5, side, ray * -1.5, -side}));
    }
    for (const QPointF ray : {QPointF(radius, radius), QPointF(radius, -radius)}) {
        const QPointF side = QPointF(ray.y(), -ray.x()) * 0.08;
        rays.addPolygon(QPolygonF({ray * growth, side, ray * -growth, -side}));
    }
    rays.setFillRule(Qt::WindingFill);
    painter.fillPath(rays, withAlpha(color.lighter(140), 0.7));

    QRadialGradient core({}, radius * (0.6 + 0.35 * growth));
    core.setColorAt(0.35, theme().paper);
    core.setColorAt(0.7, color.lighter(120));
    core.setColorAt(1, withAlpha(color, 0));
    painter.fillRect(squareAround({}, 2 * core.radius()), core);
    if (owner)
        drawOwnersRing(painter, radius, *owner);
}

void drawGiant(QPainter &painter, qreal radius, std::optional<SeatColor> owner, qreal growth)
{
    const QColor fire = theme().giant;
    paintGlow(painter, {}, radius * 2.8, fire, 1);
    constexpr int flares = 12;
    QPolygonF corona;
    for (int point = 0; point < 2 * flares; ++point) {
        const qreal reach = point % 2 == 1 ? 0.8 : point % 4 == 0 ? 1.55 : 1.25;
        const qreal angle = point * std::numbers::pi / flares;
        corona << QPointF(std::cos(angle), std::sin(angle)) * radius * reach;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(fire, 0.55 + 0.35 * growth));
    painter.drawPolygon(corona);

    QRadialGradient body({}, radius * 0.85, QPointF(-0.2, -0.25) * radius);
    body.setColorAt(0, theme().lastAction.lighter(130));
    body.setColorAt(0.5, fire);
    body.setColorAt(1, theme().attack.darker(115));
    painter.setBrush(body);
    painter.drawEllipse(squareAround({}, radius * 1.7));
    if (!owner)
        return;
    painter.strokePath(seatShape(*owner, squareAround({}, radius * 2.1)),
                       QPen(theme().night, std::max(3.0, radius * 0.24), Qt::SolidLine,
                            Qt::RoundCap, Qt::RoundJoin));
    drawOwnersRing(painter, radius, *owner);
}

/// A rampart with a pointed bastion at each corner, as a star fort has.
void drawFortress(QPainter &painter, qreal reach)
{
    constexpr int bastions = 6;
    QPolygonF outline;
    for (int bastion = 0; bastion < bastions; ++bastion) {
        for (const auto &[degrees, out] :
             {std::pair(-13, 0.8), {-14, 0.93}, {0, 1.12}, {14, 0.93}, {13, 0.8}})
            outline << QLineF::fromPolar(reach * out, 360.0 * bastion / bastions + degrees).p2();
    }
    QPainterPath rampart;
    rampart.addPolygon(outline);
    rampart.closeSubpath();
    rampart.addEllipse(QPointF(), reach * 0.64, reach * 0.64);
    QLinearGradient stone(-reach, -reach, reach, reach);
    stone.setColorAt(0.15, theme().steel.body);
    stone.setColorAt(0.85, theme().steel.shade.darker(130));
    painter.setPen(QPen(theme().night, 0.8));
    painter.setBrush(stone);
    painter.drawPath(rampart);
}

void drawWalls(QPainter &painter, qreal reach, Walls walls)
{
    const auto arc = [&](qreal out, qreal width, int from, int degrees, const QColor &color) {
        painter.setPen(QPen(color, std::max(1.0, reach * width), Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(squareAround({}, 2 * reach * out), 16 * from, 16 * degrees);
    };
    const QColor stone = theme().steel.shade;
    painter.setBrush(Qt::NoBrush);
    if (walls == Walls::Fortress) {
        drawFortress(painter, reach);
    } else if (walls == Walls::Walled) {
        arc(0.86, 0.1, 0, 360, stone);
        for (int merlon = 0; merlon < 360; merlon += 30)
            arc(0.94, 0.15, merlon - 8, 16, stone);
    } else if (walls == Walls::Exposed) {
        for (const auto &[from, degrees] : {std::pair(8, 26), {58, 10}, {112, 34}, {176, 14}})
            arc(from % 16 == 0 ? 1.0 : 0.93, 0.09, from, degrees, withAlpha(stone, 0.6));
    }
}

} // namespace

StarLook StarLook::of(const StarRow &star)
{
    return {star.color(), star.isGiant, star.walls,
            star.growthLimit > 0 ? qreal(star.grown.value) / star.growthLimit : 0};
}

qreal StarLook::reach() const
{
    if (walls == Walls::None)
        return 1.25;
    return walls == Walls::Fortress ? 1.75 : 1.5;
}

QColor skyColor(std::optional<SeatColor> owner)
{
    static const Theme night = Theme::dark();
    return owner ? night.seat(*owner) : night.neutralStar;
}

void paintGlow(QPainter &painter, QPointF center, qreal radius, const QColor &color, qreal strength)
{
    QRadialGradient glow(center, radius);
    glow.setColorAt(0, withAlpha(color, strength));
    glow.setColorAt(0.4, withAlpha(color, strength * 0.35));
    glow.setColorAt(1, withAlpha(color, 0));
    painter.fillRect(squareAround(center, 2 * radius), glow);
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

void paintStar(QPainter &painter, QPointF center, qreal radius, const StarLook &look)
{
    constexpr int sizes = 10;
    const int halves = qRound(2 * radius);
    const int size = qRound(sizes * look.growth);
    const auto draw = [=](QPainter &inner) {
        (look.isGiant ? drawGiant : drawStar)(inner, halves / 2.0, look.owner, qreal(size) / sizes);
        drawWalls(inner, halves / 2.0 * look.reach(), look.walls);
    };
    const QString key =
        QString::asprintf("star %d %d %d %d %d", halves, look.owner ? int(*look.owner) : -1,
                          int(look.isGiant), int(look.walls), size);
    const qreal span = halves * (look.isGiant ? 2.9 : 2.3);
    Sprite(painter, key, [=] { return QSizeF(span, span); }, draw).stampAt(center);
}

void paintAlarm(QPainter &painter, QPointF center, qreal size)
{
    const auto at = [&](qreal x, qreal y) { return center + QPointF(x, y) * size; };
    painter.setPen(QPen(theme().night, 1));
    painter.setBrush(theme().alarm);
    painter.drawPolygon(QPolygonF({at(0, -0.55), at(0.58, 0.45), at(-0.58, 0.45)}));
    painter.setPen(QPen(theme().night, size * 0.13, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(at(0, -0.17), at(0, 0.1));
    painter.drawPoint(at(0, 0.3));
}

void paintArrow(QPainter &painter, const QLineF &line, const QPen &pen)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawLine(line);
    const QPointF back = headingOf(line) * -(5 + 2 * pen.widthF());
    const QPointF aside(-back.y() * 0.6, back.x() * 0.6);
    painter.setPen(QPen(pen.color(), pen.widthF(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({line.p2() + back + aside, line.p2(), line.p2() + back - aside}));
}

void paintRing(QPainter &painter, QPointF center, qreal radius, const QPen &pen)
{
    const int halves = qRound(2 * radius);
    const auto draw = [&](QPainter &inner) {
        inner.setPen(pen);
        inner.drawEllipse(QPointF(), halves / 2.0, halves / 2.0);
    };
    const QString key = QString::asprintf("ring %d %x %d %d", halves, pen.color().rgba(),
                                          qRound(10 * pen.widthF()), int(pen.style()));
    Sprite(painter, key, [=] { return QSizeF(halves + 4, halves + 4); }, draw).stampAt(center);
}

} // namespace tf::betelgeuse
