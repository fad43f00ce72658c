#include "views/widgets/plot.h"

#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace tf {

namespace {

double shareOf(double value, Plot::Range range)
{
    return range.high > range.low
               ? std::clamp((value - range.low) / (range.high - range.low), 0.0, 1.0)
               : 1;
}

} // namespace

qreal Plot::xOf(double x) const
{
    return m_area.left() + m_area.width() * shareOf(x, m_x);
}

qreal Plot::yOf(double y) const
{
    return m_area.bottom() - m_area.height() * shareOf(y, m_y);
}

double Plot::valueAt(qreal pixel) const
{
    return std::lerp(m_x.low, m_x.high, (pixel - m_area.left()) / m_area.width());
}

void Plot::ruleAcross(QPainter &painter, double y, const QColor &color) const
{
    painter.fillRect(QRectF(m_area.left(), yOf(y), m_area.width(), 1), color);
}

void Plot::ruleUp(QPainter &painter, double x, const QColor &color, qreal width) const
{
    painter.fillRect(QRectF(xOf(x) - (width - 1), m_area.top(), width, m_area.height()), color);
}

void Plot::labelBelow(QPainter &painter, double x, const QString &text) const
{
    const qreal line = QFontMetricsF(uiFont()).height();
    drawCaption(painter, {xOf(x) - 2 * line, m_area.bottom() + 1, 4 * line, line + 3}, text,
                Qt::AlignHCenter);
}

void Plot::drawCurve(QPainter &painter, const QPolygonF &points, const QColor &color)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::RoundCap));
    // One by one, which is much quicker than stroking a long jagged line whole.
    for (qsizetype point = 1; point < points.size(); ++point)
        painter.drawLine(points[point - 1], points[point]);
}

void Plot::drawDot(QPainter &painter, QPointF point, qreal radius, const QColor &color)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(point, radius, radius);
}

void Plot::drawCaption(QPainter &painter, const QRectF &box, const QString &text,
                       Qt::Alignment alignment)
{
    drawLine(painter, box, text, uiFont(0.8), theme().muted, alignment);
}

void Plot::drawPlaceholder(QPainter &painter, const QRectF &area, const QString &text)
{
    painter.setPen(theme().muted);
    painter.drawText(area.adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

} // namespace tf
