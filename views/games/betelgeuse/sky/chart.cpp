#include "views/games/betelgeuse/sky/chart.h"

#include "views/board/tween.h"
#include "views/games/betelgeuse/sky/fleet_art.h"

#include <algorithm>
#include <cmath>

namespace tf::betelgeuse {
namespace {

/// The index of the nearest of `count` points, if it is within reach.
template <class PointOf>
std::optional<int> nearest(QPointF pixel, qreal reach, int count, PointOf pointOf)
{
    std::optional<int> found;
    for (int index = 0; index < count; ++index) {
        if (const qreal distance = QLineF(pixel, pointOf(index)).length(); distance <= reach) {
            reach = distance;
            found = index;
        }
    }
    return found;
}

} // namespace

Chart::Chart(const Models &models, const QTransform &sceneToPixels)
    : m_models(models), m_transform(sceneToPixels),
      m_starRadius(
          std::clamp(sceneToPixels.m11() * cellSize * (isSparse() ? 0.31 : 0.27), 5.5, 22.0))
{}

QPointF Chart::centerOf(int star) const
{
    return m_transform.map(scenePointOf(m_models.stars.at(star).place));
}

qreal Chart::radiusOf(int star) const
{
    return m_starRadius * (m_models.stars.at(star).isGiant ? 1.5 : 1);
}

qreal Chart::fleetScale() const
{
    return isCrowded() ? std::clamp(m_starRadius / 18, 0.55, 1.0)
                       : std::clamp(0.6 + m_starRadius / 28, 0.75, 1.25);
}

qreal Chart::radiusOf(const FleetRow &row) const
{
    return fleetScale() * betelgeuse::radiusOf(formationOf(row.convoyShips));
}

QLineF Chart::route(int from, int to) const
{
    const QLineF direct(centerOf(from), centerOf(to));
    const QPointF heading = headingOf(direct);
    const auto rimOf = [&](int star) {
        return heading * std::min(radiusOf(star) * 1.45, direct.length() / 3);
    };
    const QPointF right = QPointF(-heading.y(), heading.x()) * m_starRadius * 0.25;
    return {direct.p1() + rimOf(from) + right, direct.p2() - rimOf(to) + right};
}

QPointF Chart::centerOf(const Fleet &fleet, qreal glide) const
{
    const QPointF rest = restOf(fleet, m_models.turn());
    return glide == 1 ? rest : mix(restOf(fleet, m_models.turn() - 1), rest, glide);
}

/// A little ahead or behind, if a star or its label would hide it.
QPointF Chart::restOf(const Fleet &fleet, int turn) const
{
    const QLineF way = route(fleet.from, fleet.to);
    const qreal progress = (turn - fleet.launch + 0.5) / (fleet.arrival - fleet.launch + 1);
    if (isSparse() && !isCrowded() && progress > 0 && progress < 1) {
        for (const int pixels : {0, 8, -8, 16, -16, 24, -24, 32, -32}) {
            const qreal shifted = progress + pixels / way.length();
            if (shifted > 0 && shifted < 1 && isInOpenSky(way.pointAt(shifted)))
                return way.pointAt(shifted);
        }
    }
    return way.pointAt(std::clamp(progress, 0.0, 1.0));
}

bool Chart::isInOpenSky(QPointF pixel) const
{
    return std::ranges::none_of(m_models.stars.rows(), [&](const StarRow &star) {
        const qreal radius = radiusOf(star.index);
        const QPointF offset = pixel - centerOf(star.index);
        const QRectF label(-27, 0.7 * radius - 5, 54, 27);
        return std::hypot(offset.x(), offset.y()) < 1.3 * radius + 8 || label.contains(offset);
    });
}

int Chart::starAt(QPointF pixel) const
{
    // Far enough to take in the label on its rim.
    return nearest(pixel, std::max(14.0, m_starRadius * 1.6), m_models.stars.rowCount(),
                   [this](int star) { return centerOf(star); })
        .value_or(noStar);
}

std::optional<int> Chart::fleetAt(QPointF pixel) const
{
    return nearest(pixel, 14, m_models.fleets.rowCount(),
                   [this](int fleet) { return centerOf(m_models.fleets.at(fleet).fleet); });
}

QPointF headingOf(const QLineF &line)
{
    return line.length() > 0 ? (line.p2() - line.p1()) / line.length() : QPointF(1, 0);
}

} // namespace tf::betelgeuse
