#pragma once

#include "model/items/betelgeuse/models.h"

#include <QLineF>
#include <QTransform>

namespace tf::betelgeuse {

/// Where stars and fleets are on the screen at one zoom. Places move with the zoom, but marks and
/// text keep to a legible size, so painting and picking both work in pixels through this.
class Chart
{
public:
    static constexpr qreal cellSize = 100;

    Chart(const Models &models, const QTransform &sceneToPixels);

    static QPointF scenePointOf(QPoint place)
    {
        return (QPointF(place) + QPointF(0.5, 0.5)) * cellSize;
    }
    QPointF centerOf(int star) const;
    qreal starRadius() const { return m_starRadius; }
    /// From rim to rim, and a little to the right, so that opposite routes do not overlap.
    QLineF route(int from, int to) const;
    /// The turn may be fractional, while fleets glide.
    QPointF centerOf(const Fleet &fleet, qreal turn) const;

    int starAt(QPointF pixel) const;
    std::optional<int> fleetAt(QPointF pixel) const;

private:
    const Models &m_models;
    QTransform m_transform;
    qreal m_starRadius;
};

QPointF headingOf(const QLineF &line);

} // namespace tf::betelgeuse
