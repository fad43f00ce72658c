#pragma once

#include <QColor>
#include <QFont>
#include <QLineF>
#include <QList>
#include <QRectF>

#include <optional>

class QPainter;

namespace tf {
class Sprite;
}

namespace tf::betelgeuse {

/// Draws each label by its subject where nothing else is yet, or not at all.
/// What is drawn first therefore wins, and zooming in brings back the rest.
class LabelPlacer
{
public:
    /// Only what is said of a star has a frame, so that no fleet's label can be taken for one. One
    /// that has to cover its star is solid, and stands in for it.
    enum class Style { Framed, Solid, Shaded, Bare };

    struct Label
    {
        QString text;   ///< In bold.
        QString detail; ///< After it, smaller.
        QColor color;
        Style style = Style::Framed;
    };

    LabelPlacer(QPainter &painter, const QRectF &screen, qreal scale);

    /// Stars are added first, in order. Each keeps room on itself for its shortest label.
    void addStar(QPointF center, qreal radius, const Label &shortest);
    void keepClear(const QRectF &area);
    void keepClear(const QLineF &line);

    /// Puts a label on a star's lower rim or, if another star is too near for that, right on it.
    /// Only a label that must fit may crowd the neighbours.
    std::optional<QRectF> attach(const Label &label, int star, bool mustFit);
    /// Beside a star, where no other is nearly as close.
    bool placeByStar(const Label &label, int star, qreal radius);
    /// Tries above, right, left and below.
    bool place(const Label &label, QPointF subject, qreal radius);

private:
    struct StarSpot
    {
        QPointF center;
        qreal radius = 0;
        QRectF room;
    };

    Sprite spriteOf(const Label &label) const;
    bool placeAround(const Label &label, QPointF subject, qreal radius, std::optional<int> star);
    QSizeF sizeOf(const Label &label) const;
    qreal paddingOf(const Label &label) const;
    void draw(QPainter &painter, const Label &label) const;
    bool isFree(const QRectF &area) const;
    bool sparesStars(const QRectF &area, std::optional<int> except) const;
    bool isNearest(int star, QPointF point, qreal margin) const;

    QPainter &m_painter;
    QRectF m_screen;
    qreal m_scale; ///< Rounded, so that a zoom can reuse its labels.
    QFont m_bold;
    QFont m_small;
    QList<StarSpot> m_stars;
    QList<QRectF> m_taken;
};

} // namespace tf::betelgeuse
