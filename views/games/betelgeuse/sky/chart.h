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
    static constexpr int mostRoutes = 60;
    static constexpr int glideMs = 300;

    Chart(const Models &models, const QTransform &sceneToPixels);

    static QPointF scenePointOf(QPoint place)
    {
        return (QPointF(place) + QPointF(0.5, 0.5)) * cellSize;
    }
    QPointF centerOf(int star) const;
    QPointF pixelOf(QPointF scenePoint) const { return m_transform.map(scenePoint); }
    qreal starRadius() const { return m_starRadius; }
    qreal radiusOf(int star) const;
    /// Whether there is room to show every star in full.
    bool isRoomy() const { return m_starRadius > 7 || isSparse(); }
    /// Whether there are so many fleets that their routes would hide the map.
    bool isCrowded() const { return m_models.fleets.rowCount() > mostRoutes; }
    /// Whether there is room to give the figures of every fleet on the screen.
    bool labelsAllTraffic() const { return m_starRadius > 18 || (isRoomy() && !isCrowded()); }
    qreal fleetScale() const;
    /// Of the convoy that the fleet is in.
    qreal radiusOf(const FleetRow &row) const;
    /// From rim to rim, and a little to the right, so that opposite routes do not overlap.
    QLineF route(int from, int to) const;
    /// `glide` is how far the fleets have come, from 0 to 1, since their places of the last turn.
    QPointF centerOf(const Fleet &fleet, qreal glide = 1) const;

    int starAt(QPointF pixel) const;
    std::optional<int> fleetAt(QPointF pixel) const;

private:
    bool isSparse() const { return m_models.stars.rowCount() <= 40; }
    QPointF restOf(const Fleet &fleet, int turn) const;
    bool isInOpenSky(QPointF pixel) const;

    const Models &m_models;
    QTransform m_transform;
    qreal m_starRadius;
};

QPointF headingOf(const QLineF &line);

} // namespace tf::betelgeuse
