#include "views/games/betelgeuse/sky/label_placer.h"

#include "views/board/sprite.h"
#include "views/style/art.h"
#include "views/style/theme.h"

#include <QPainter>

#include <algorithm>

namespace tf::betelgeuse {
namespace {

/// QRectF::intersects() is not inline, and a large map compares every label with every other.
bool overlap(const QRectF &one, const QRectF &other)
{
    return one.left() < other.right() && other.left() < one.right() && one.top() < other.bottom()
           && other.top() < one.bottom();
}

} // namespace

LabelPlacer::LabelPlacer(QPainter &painter, const QRectF &screen, qreal scale)
    : m_painter(painter), m_screen(screen), m_scale(std::round(50 * scale) / 50),
      m_bold(uiFont(m_scale, QFont::Bold)),
      m_small(uiFont(std::max(0.78, m_scale * 0.82), QFont::Medium))
{}

void LabelPlacer::addStar(QPointF center, qreal radius, const Label &shortest)
{
    QRectF room({}, spriteOf(shortest).size().expandedTo(QSizeF(radius, radius) * 2));
    room.moveCenter(center);
    m_stars << StarSpot{center, radius, room};
}

void LabelPlacer::keepClear(const QRectF &area)
{
    if (m_screen.intersects(area))
        m_taken << area;
}

void LabelPlacer::keepClear(const QLineF &line)
{
    constexpr qreal width = 6;
    const int squares = 1 + int(line.length() / width);
    for (int square = 0; square <= squares; ++square)
        keepClear(squareAround(line.pointAt(qreal(square) / squares), width));
}

std::optional<QRectF> LabelPlacer::attach(const Label &label, int star, bool mustFit)
{
    const StarSpot &spot = m_stars[star];
    if (!m_screen.intersects(spot.room))
        return std::nullopt;
    const Sprite framed = spriteOf(label);
    QRectF box({}, framed.size());
    const qreal rim = 0.7 * spot.radius + box.height() / 2;
    // A nudge leaves the star's middle under its label.
    const QPointF nudge(box.width() / 2 - 3, box.height() / 2 - 2);
    QList<QPointF> offsets{{0, rim}};
    if (mustFit)
        offsets << QList<QPointF>{{0, 0},         {nudge.x() / 2, 0}, {-nudge.x() / 2, 0},
                                  {0, nudge.y()}, {0, -nudge.y()},    {nudge.x(), 0},
                                  {-nudge.x(), 0}};
    for (const bool mayCrowd : {false, true}) {
        for (const QPointF offset : offsets.mid(mayCrowd ? 1 : 0)) {
            box.moveCenter(spot.center + offset);
            if (!isFree(box) || !isNearest(star, box.center(), mayCrowd ? 1 : 1.3)
                || !(mayCrowd || sparesStars(box, star)))
                continue;
            m_taken << box;
            if (offset != offsets.first() && spot.radius < box.height())
                spriteOf({label.text, label.detail, label.color, Style::Solid})
                    .stampAt(box.center());
            else
                framed.stampAt(box.center());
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

Sprite LabelPlacer::spriteOf(const Label &label) const
{
    const QString key = QString::asprintf("label %x %d %d ", label.color.rgb(), int(label.style),
                                          qRound(50 * m_scale))
                        + label.text + u'\t' + label.detail;
    return {m_painter, key, [&] { return sizeOf(label); },
            [&](QPainter &painter) { draw(painter, label); }};
}

bool LabelPlacer::placeAround(const Label &label, QPointF subject, qreal radius,
                              std::optional<int> star)
{
    if (!m_screen.contains(subject))
        return false;
    const Sprite sprite = spriteOf(label);
    QRectF box({}, sprite.size());
    const QPointF reach(radius + box.width() / 2 + 1, radius + box.height() / 2 + 1);
    for (const QPointF side : {QPointF(0, -reach.y()), QPointF(reach.x(), 0),
                               QPointF(-reach.x(), 0), QPointF(0, reach.y())}) {
        box.moveCenter(subject + side);
        if (!m_screen.contains(box) || !isFree(box) || !sparesStars(box, star)
            || (star && !isNearest(*star, box.center(), 1.3)))
            continue;
        m_taken << box;
        sprite.stampAt(box.center());
        return true;
    }
    return false;
}

QSizeF LabelPlacer::sizeOf(const Label &label) const
{
    const QFontMetricsF bold(m_bold);
    const QFontMetricsF small(m_small);
    const qreal gap = label.text.isEmpty() || label.detail.isEmpty() ? 0 : 3;
    return {bold.horizontalAdvance(label.text) + gap + small.horizontalAdvance(label.detail)
                + 2 * paddingOf(label),
            label.style != Style::Bare ? std::round(1.7 * bold.capHeight()) : small.ascent()};
}

qreal LabelPlacer::paddingOf(const Label &label) const
{
    return label.style != Style::Bare ? QFontMetricsF(m_bold).capHeight() * m_scale * 0.36 : 1.5;
}

void LabelPlacer::draw(QPainter &painter, const Label &label) const
{
    QRectF box({}, sizeOf(label));
    box.moveCenter({});
    const bool isSolid = label.style == Style::Solid;
    if (label.style != Style::Bare) {
        painter.setPen(QPen(withAlpha(label.color, label.style == Style::Shaded ? 0 : 0.8), 1));
        painter.setBrush(isSolid ? label.color : withAlpha(theme().night, 0.85));
        const qreal corner = isSolid ? box.height() / 2 : 4;
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), corner, corner);
    }
    const qreal baseline = QFontMetricsF(label.text.isEmpty() ? m_small : m_bold).capHeight() / 2;
    painter.setFont(m_bold);
    const QColor tint = isSolid ? theme().night : label.color.lighter(115);
    painter.setPen(label.style == Style::Framed ? theme().paper : tint);
    painter.drawText(QPointF(box.left() + paddingOf(label), baseline), label.text);
    painter.setFont(m_small);
    painter.setPen(tint);
    painter.drawText(QPointF(box.right() - paddingOf(label)
                                 - QFontMetricsF(m_small).horizontalAdvance(label.detail),
                             baseline),
                     label.detail);
}

bool LabelPlacer::isFree(const QRectF &area) const
{
    return std::ranges::none_of(m_taken, [&](const QRectF &taken) { return overlap(taken, area); });
}

bool LabelPlacer::sparesStars(const QRectF &area, std::optional<int> except) const
{
    for (int star = 0; star < m_stars.size(); ++star) {
        if (overlap(m_stars[star].room, area) && star != except)
            return false;
    }
    return true;
}

bool LabelPlacer::isNearest(int star, QPointF point, qreal margin) const
{
    const auto squared = [point](const StarSpot &spot) {
        return QPointF::dotProduct(spot.center - point, spot.center - point);
    };
    const qreal reach = squared(m_stars[star]) * margin * margin;
    return std::ranges::none_of(m_stars, [&](const StarSpot &spot) {
        return &spot != &m_stars[star] && squared(spot) <= reach;
    });
}

} // namespace tf::betelgeuse
