#include "views/games/betelgeuse/label_placer.h"

#include "views/board/sprite.h"
#include "views/style/art.h"
#include "views/style/theme.h"

#include <QPainter>

#include <algorithm>

namespace tf::betelgeuse {

LabelPlacer::LabelPlacer(QPainter &painter, const QRectF &screen, qreal scale)
    : m_painter(painter), m_screen(screen), m_scale(std::round(50 * scale) / 50),
      m_bold(uiFont(m_scale, QFont::Bold)),
      m_small(uiFont(std::max(0.78, m_scale * 0.82), QFont::Medium))
{}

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

bool LabelPlacer::place(const Label &label, QPointF subject, qreal radius, int firstSide)
{
    if (!m_screen.contains(subject))
        return false;
    const QString key = QString::asprintf("label %x %d %d ", label.color.rgb(), int(label.isBoxed),
                                          qRound(50 * m_scale))
                        + label.text + u'\t' + label.detail;
    const Sprite sprite(
        m_painter, key, [&] { return sizeOf(label); },
        [&](QPainter &painter) { draw(painter, label); });
    QRectF box({}, sprite.size());
    const QPointF reach(radius + box.width() / 2 + 1, radius + box.height() / 2 + 1);
    const std::array<QPointF, 4> sides{
        {{0, reach.y()}, {0, -reach.y()}, {reach.x(), 0}, {-reach.x(), 0}}};

    for (std::size_t tried = 0; tried < sides.size(); ++tried) {
        box.moveCenter(subject + sides.at((firstSide + tried) % sides.size()));
        if (!isFree(box))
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
            label.isBoxed ? bold.height() : small.ascent()};
}

qreal LabelPlacer::paddingOf(const Label &label) const
{
    return label.isBoxed ? QFontMetricsF(m_bold).height() / 4 : 1.5;
}

void LabelPlacer::draw(QPainter &painter, const Label &label) const
{
    QRectF box({}, sizeOf(label));
    box.moveCenter({});
    if (label.isBoxed) {
        painter.setPen(QPen(withAlpha(label.color, 0.55), 1));
        painter.setBrush(withAlpha(theme().night, 0.85));
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    }
    const qreal baseline = QFontMetricsF(label.text.isEmpty() ? m_small : m_bold).capHeight() / 2;
    painter.setFont(m_bold);
    painter.setPen(theme().paper);
    painter.drawText(QPointF(box.left() + paddingOf(label), baseline), label.text);
    painter.setFont(m_small);
    painter.setPen(label.color.lighter(115));
    painter.drawText(QPointF(box.right() - paddingOf(label)
                                 - QFontMetricsF(m_small).horizontalAdvance(label.detail),
                             baseline),
                     label.detail);
}

bool LabelPlacer::isFree(const QRectF &area) const
{
    // QRectF::intersects() is not inline, and a large map compares every label with every other.
    const auto overlaps = [&area](const QRectF &taken) {
        return taken.left() < area.right() && area.left() < taken.right()
               && taken.top() < area.bottom() && area.top() < taken.bottom();
    };
    return m_screen.contains(area) && std::ranges::none_of(m_taken, overlaps);
}

} // namespace tf::betelgeuse
