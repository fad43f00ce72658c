#include "views/betelgeuse/label_placer.h"

#include "views/style/theme.h"

#include <QPainter>

#include <algorithm>

namespace tf::betelgeuse {

LabelPlacer::LabelPlacer(QPainter &painter, const QRectF &screen, qreal scale)
    : m_painter(painter), m_screen(screen), m_bold(uiFont(scale, QFont::Bold)),
      m_small(uiFont(std::max(0.78, scale * 0.82), QFont::Medium))
{}

void LabelPlacer::keepClear(const QRectF &area)
{
    if (m_screen.intersects(area))
        m_taken << area;
}

bool LabelPlacer::place(const Label &label, QPointF subject, qreal radius, int firstSide)
{
    if (!m_screen.contains(subject))
        return false;
    const QFontMetricsF bold(m_bold);
    const QFontMetricsF small(m_small);
    const qreal padding = label.isBoxed ? bold.height() / 4 : 1.5;
    const qreal textWidth = bold.horizontalAdvance(label.text);
    const qreal gap = label.text.isEmpty() || label.detail.isEmpty() ? 0 : 3;
    QRectF box(0, 0, textWidth + gap + small.horizontalAdvance(label.detail) + 2 * padding,
               label.isBoxed ? bold.height() : small.ascent());
    const QPointF reach(radius + box.width() / 2 + 1, radius + box.height() / 2 + 1);
    const std::array<QPointF, 4> sides{
        {{0, reach.y()}, {0, -reach.y()}, {reach.x(), 0}, {-reach.x(), 0}}};

    for (std::size_t tried = 0; tried < sides.size(); ++tried) {
        box.moveCenter(subject + sides.at((firstSide + tried) % sides.size()));
        if (!isFree(box))
            continue;
        m_taken << box;
        if (label.isBoxed) {
            m_painter.setPen(QPen(withAlpha(label.color, 0.55), 1));
            m_painter.setBrush(withAlpha(theme().night, 0.85));
            m_painter.drawRoundedRect(box, 5, 5);
        }
        const QPointF baseline(box.left() + padding,
                               box.center().y()
                                   + (label.text.isEmpty() ? small : bold).capHeight() / 2);
        m_painter.setFont(m_bold);
        m_painter.setPen(theme().paper);
        m_painter.drawText(baseline, label.text);
        m_painter.setFont(m_small);
        m_painter.setPen(label.color.lighter(115));
        m_painter.drawText(baseline + QPointF(textWidth + gap, 0), label.detail);
        return true;
    }
    return false;
}

bool LabelPlacer::isFree(const QRectF &area) const
{
    return m_screen.contains(area) && std::ranges::none_of(m_taken, [&](const QRectF &taken) {
               return taken.intersects(area);
           });
}

} // namespace tf::betelgeuse
