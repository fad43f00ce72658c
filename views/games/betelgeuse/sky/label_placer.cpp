#include "views/games/betelgeuse/sky/label_placer.h"

#include "views/style/art.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace tf::betelgeuse {
namespace {

/// QRectF::intersects() is not inline.
bool overlap(const QRectF &one, const QRectF &other)
{
    return one.left() < other.right() && other.left() < one.right() && one.top() < other.bottom()
           && other.top() < one.bottom();
}

/// A box with round ends that touches a point, and lies that way from it.
QRectF boxBeyond(QPointF point, QPointF way, QSizeF size)
{
    const qreal straight = std::max(0.0, size.width() - size.height()) / 2;
    QRectF box({}, size);
    box.moveCenter(point + way * size.height() / 2
                   + QPointF(std::clamp(2 * way.x(), -1.0, 1.0) * straight, 0));
    return box;
}

/// From under a label to its subject: a tag's is a wedge, and any other's a thread.
void paintPointer(QPainter &painter, const QLineF &line, const Label &label)
{
    const QPointF way = (line.p1() - line.p2()) / line.length();
    const QPointF root = line.p1() + way * (label.style == Label::Style::Bare ? 0 : 4);
    const QPointF aside = QPointF(-way.y(), way.x())
                          * (!label.mark          ? 1
                             : line.length() < 20 ? 4.5
                                                  : 2.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(label.color);
    painter.drawPolygon(QPolygonF({line.p2(), root + aside, root - aside}));
}

} // namespace

LabelPlacer::LabelPlacer(QPainter &painter, const QRectF &screen, qreal scale)
    : m_painter(painter), m_printer(painter, scale), m_screen(screen)
{}

void LabelPlacer::setOpacity(qreal opacity)
{
    m_painter.setOpacity(opacity);
}

void LabelPlacer::addStar(QPointF center, qreal radius, const Label &shortest)
{
    QRectF room({}, m_printer.spriteOf(shortest).size().expandedTo(QSizeF(radius, radius) * 2));
    room.moveCenter(center);
    for (Strip &strip : stripsOf(room))
        strip.stars.push_back(int(m_stars.size()));
    m_stars << StarSpot{center, radius, room};
}

void LabelPlacer::keepClear(const QRectF &area)
{
    for (Strip &strip : stripsOf(area))
        strip.taken.push_back(area);
}

void LabelPlacer::keepClear(const QLineF &line)
{
    constexpr qreal width = 6;
    const int squares = 1 + int(line.length() / width);
    for (int square = 0; square <= squares; ++square) {
        if (const QPointF point = line.pointAt(qreal(square) / squares); m_screen.contains(point))
            keepClear(squareAround(point, width));
    }
}

std::optional<QRectF> LabelPlacer::attach(const Label &label, int star)
{
    const StarSpot &spot = m_stars[star];
    if (!m_screen.intersects(spot.room))
        return std::nullopt;
    const Sprite sprite = m_printer.spriteOf(label);
    QRectF box({}, sprite.size());
    const qreal rim = 0.7 * spot.radius + box.height() / 2;
    for (const qreal offset : {rim, -rim}) {
        box.moveCenter(spot.center + QPointF(0, offset));
        if (isFree(box) && sparesStars(box, star) && isNearest(star, box.center(), 1.3)) {
            keepClear(box);
            sprite.stampAt(box.center());
            return box;
        }
    }
    return std::nullopt;
}

std::optional<QRectF> LabelPlacer::cover(const Label &label, int star)
{
    const StarSpot &spot = m_stars[star];
    if (!m_screen.intersects(spot.room))
        return std::nullopt;
    QRectF box({}, m_printer.spriteOf(label).size());
    Label shown = label;
    if (spot.radius < box.height())
        shown.style = Label::Style::Solid;
    // A nudge leaves the star's middle under its label.
    const qreal across = box.width() / 2 - 3;
    const qreal down = box.height() / 2 - 2;
    for (const bool mayCrowd : {false, true}) {
        for (const QPointF offset :
             {QPointF(), QPointF(across / 2, 0), QPointF(-across / 2, 0), QPointF(0, down),
              QPointF(0, -down), QPointF(across, 0), QPointF(-across, 0)}) {
            box.moveCenter(spot.center + offset);
            if (!isFree(box) || !isNearest(star, box.center(), mayCrowd ? 1 : 1.3)
                || !(mayCrowd || sparesStars(box, star)))
                continue;
            keepClear(box);
            m_printer.spriteOf(shown).stampAt(box.center());
            return box;
        }
    }
    return std::nullopt;
}

bool LabelPlacer::placeByStar(const Label &label, int star, qreal radius)
{
    return placeAround(label, m_stars[star].center, radius, star);
}

bool LabelPlacer::place(const Label &label, QPointF subject, qreal radius)
{
    return placeAround(label, subject, radius, std::nullopt);
}

std::optional<QRectF> LabelPlacer::pin(const Label &label, QPointF subject, qreal radius,
                                       std::optional<int> star)
{
    if (!m_screen.contains(subject))
        return std::nullopt;
    const Sprite sprite = m_printer.spriteOf(label);
    // It would sooner stand a little way off than seem to belong to another star.
    for (const auto &[gap, berth] : {std::pair(6, 16),
                                     {14, 16},
                                     {24, 12},
                                     {6, 0},
                                     {14, 0},
                                     {24, 0},
                                     {36, 0},
                                     {50, 0},
                                     {66, 0}}) {
        for (const int degrees : {0, 180, 30, 150, 330, 210, 60, 120, 90, 300, 240, 270}) {
            const QPointF way = QLineF::fromPolar(1, degrees).p2();
            const QLineF pointer(subject + way * (radius + gap), subject + way * radius);
            const QRectF box = boxBeyond(pointer.p1(), way, sprite.size());
            constexpr int longestClearPointer = 24;
            if (!m_screen.contains(box) || !isFree(box.adjusted(-1, -1, 1, 1))
                || !sparesStars(box.adjusted(-berth, -berth, berth, berth), star)
                || (star && gap <= longestClearPointer
                    && !isFree(squareAround(pointer.center(), 4))))
                continue;
            paintPointer(m_painter, pointer, label);
            sprite.stampAt(box.center());
            keepClear(box);
            return box;
        }
    }
    return std::nullopt;
}

bool LabelPlacer::placeAround(const Label &label, QPointF subject, qreal radius,
                              std::optional<int> star)
{
    if (!m_screen.contains(subject))
        return false;
    const Sprite sprite = m_printer.spriteOf(label);
    QRectF box({}, sprite.size());
    const QPointF reach(radius + box.width() / 2 + 1, radius + box.height() / 2 + 1);
    for (const QPointF side : {QPointF(0, -reach.y()), QPointF(reach.x(), 0),
                               QPointF(-reach.x(), 0), QPointF(0, reach.y())}) {
        box.moveCenter(subject + side);
        if (!m_screen.contains(box) || !isFree(box) || !sparesStars(box, star)
            || (star && !isNearest(*star, box.center(), 1.3)))
            continue;
        keepClear(box);
        sprite.stampAt(box.center());
        return true;
    }
    return false;
}

/// The outermost strips take in whatever is off the screen.
std::span<LabelPlacer::Strip> LabelPlacer::stripsOf(const QRectF &area)
{
    const auto count = qreal(m_strips.size());
    const auto stripAt = [&](qreal x) {
        const qreal share = (x - m_screen.left()) / std::max(1.0, m_screen.width());
        return std::size_t(std::clamp(share * count, 0.0, count - 1));
    };
    return std::span(m_strips).first(stripAt(area.right()) + 1).subspan(stripAt(area.left()));
}

bool LabelPlacer::isFree(const QRectF &area)
{
    for (const Strip &strip : stripsOf(area)) {
        for (const QRectF &taken : strip.taken) {
            if (overlap(taken, area))
                return false;
        }
    }
    return true;
}

bool LabelPlacer::sparesStars(const QRectF &area, std::optional<int> except)
{
    for (const Strip &strip : stripsOf(area)) {
        for (const int star : strip.stars) {
            if (overlap(m_stars.at(star).room, area) && star != except)
                return false;
        }
    }
    return true;
}

bool LabelPlacer::isNearest(int star, QPointF point, qreal margin)
{
    const auto distanceTo = [&](int each) {
        const QPointF way = m_stars.at(each).center - point;
        return std::hypot(way.x(), way.y());
    };
    const qreal reach = distanceTo(star) * margin;
    for (const Strip &strip : stripsOf(squareAround(point, 2 * reach))) {
        for (const int other : strip.stars) {
            if (other != star && distanceTo(other) <= reach)
                return false;
        }
    }
    return true;
}

} // namespace tf::betelgeuse
