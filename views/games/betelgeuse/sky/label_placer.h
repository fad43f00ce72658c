#pragma once

#include "views/games/betelgeuse/sky/label.h"

#include <QLineF>
#include <QList>
#include <QRectF>

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace tf::betelgeuse {

/// Draws each label by its subject where nothing else is yet, or not at all.
/// What is drawn first therefore wins, and zooming in brings back the rest.
class LabelPlacer
{
public:
    LabelPlacer(QPainter &painter, const QRectF &screen, qreal scale);

    /// Of the labels that are drawn from now on.
    void setOpacity(qreal opacity);
    /// Stars are added first, in order. Each keeps room on itself for its shortest label.
    void addStar(QPointF center, qreal radius, const Label &shortest);
    void keepClear(const QRectF &area);
    void keepClear(const QLineF &line);

    /// Puts a label on a star's lower rim or, if another star is too near for that, its upper.
    std::optional<QRectF> attach(const Label &label, int star);
    /// Puts it right on the star, and crowds the neighbours if it must.
    std::optional<QRectF> cover(const Label &label, int star);
    /// Beside a star, where no other is nearly as close.
    bool placeByStar(const Label &label, int star, qreal radius);
    /// Tries above, right, left and below.
    bool place(const Label &label, QPointF subject, qreal radius);
    /// In the nearest room that there is, with a pointer to its subject, which may be a star.
    std::optional<QRectF> pin(const Label &label, QPointF subject, qreal radius,
                              std::optional<int> star = {});

private:
    struct StarSpot
    {
        QPointF center;
        qreal radius = 0;
        QRectF room;
    };

    /// The stars and labels that reach into one upright strip of the screen. A large map would be
    /// slow if each label were compared with all.
    struct Strip
    {
        std::vector<int> stars;
        std::vector<QRectF> taken;
    };

    std::span<Strip> stripsOf(const QRectF &area);
    bool placeAround(const Label &label, QPointF subject, qreal radius, std::optional<int> star);
    bool isFree(const QRectF &area);
    bool sparesStars(const QRectF &area, std::optional<int> except);
    bool isNearest(int star, QPointF point, qreal margin);

    QPainter &m_painter;
    LabelPrinter m_printer;
    QRectF m_screen;
    QList<StarSpot> m_stars;
    std::array<Strip, 32> m_strips;
};

} // namespace tf::betelgeuse
