#pragma once

#include <QColor>
#include <QPolygonF>
#include <QRectF>

class QPainter;

namespace tf {

/// Where a chart's values lie in a widget, and the strokes that all charts share.
class Plot
{
public:
    struct Range
    {
        double low = 0;
        double high = 1;
    };

    Plot(const QRectF &area, Range x, Range y = {0, 1}) : m_area(area), m_x(x), m_y(y) {}

    const QRectF &area() const { return m_area; }
    // A value beyond its range lies on the edge.
    qreal xOf(double x) const;
    qreal yOf(double y) const;
    QPointF pointOf(double x, double y) const { return {xOf(x), yOf(y)}; }
    double valueAt(qreal pixel) const;

    void ruleAcross(QPainter &painter, double y, const QColor &color) const;
    void ruleUp(QPainter &painter, double x, const QColor &color, qreal width = 1) const;
    /// Centred under the plot.
    void labelBelow(QPainter &painter, double x, const QString &text) const;

    /// Through these points, which are in pixels.
    static void drawCurve(QPainter &painter, const QPolygonF &points, const QColor &color);
    static void drawDot(QPainter &painter, QPointF point, qreal radius, const QColor &color);
    static void drawCaption(QPainter &painter, const QRectF &box, const QString &text,
                            Qt::Alignment alignment = Qt::AlignLeft);
    /// In place of a chart that has nothing to show yet.
    static void drawPlaceholder(QPainter &painter, const QRectF &area, const QString &text);

private:
    QRectF m_area;
    Range m_x;
    Range m_y;
};

} // namespace tf
