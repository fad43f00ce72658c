#pragma once

#include <QColor>
#include <QFont>
#include <QLineF>
#include <QList>
#include <QRectF>

class QPainter;

namespace tf::betelgeuse {

/// Draws each label beside its subject where nothing else is yet, or not at all.
/// What is drawn first therefore wins, and zooming in brings back the rest.
class LabelPlacer
{
public:
    struct Label
    {
        QString text;   ///< In bold.
        QString detail; ///< After it, smaller.
        QColor color;
        bool isBoxed = true;
    };

    LabelPlacer(QPainter &painter, const QRectF &screen, qreal scale);

    void keepClear(const QRectF &area);
    void keepClear(const QLineF &line);
    /// Tries below, above, right and left of the subject, starting from the given one of those.
    bool place(const Label &label, QPointF subject, qreal radius, int firstSide = 0);

private:
    QSizeF sizeOf(const Label &label) const;
    qreal paddingOf(const Label &label) const;
    void draw(QPainter &painter, const Label &label) const;
    bool isFree(const QRectF &area) const;

    QPainter &m_painter;
    QRectF m_screen;
    qreal m_scale; ///< Rounded, so that a zoom can reuse its labels.
    QFont m_bold;
    QFont m_small;
    QList<QRectF> m_taken;
};

} // namespace tf::betelgeuse
