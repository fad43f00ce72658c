#include "views/games/betelgeuse/sky/chart.h"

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
      m_starRadius(std::clamp(sceneToPixels.m11() * cellSize * 0.27, 5.5, 22.0))
{}

QPointF Chart::centerOf(int star) const
{
    return m_transform.map(scenePointOf(m_models.stars.at(star).place));
}

qreal Chart::radiusOf(int star) const
{
    return m_starRadius * (m_models.stars.at(star).isGiant ? 1.5 : 1);
}

qreal Chart::sizeOf(const Fleet &fleet) const
{
    return std::clamp(m_starRadius * 0.5, 5.5, 9.0)
           * std::min(1.5, 0.75 + 0.2 * std::log10(fleet.ships * 3.0));
}

QLineF Chart::route(int from, int to) const
{
    const QLineF direct(centerOf(from), centerOf(to));
    const QPointF heading = headingOf(direct);
    const auto rimOf = [&](int star) {
        return heading * std::min(radiusOf(star) * 1.3, direct.length() / 3);
    };
    const QPointF right = QPointF(-heading.y(), heading.x()) * m_starRadius * 0.25;
    return {direct.p1() + rimOf(from) + right, direct.p2() - rimOf(to) + right};
}

QPointF Chart::centerOf(const Fleet &fleet, qreal glide) const
{
    const qreal turn = m_models.turn() - 1 + glide;
    const qreal progress = (turn - fleet.launch + 0.5) / (fleet.arrival - fleet.launch + 1);
    return route(fleet.from, fleet.to).pointAt(std::clamp(progress, 0.0, 1.0));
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
