#include "views/games/betelgeuse/sky/fleet_item.h"

#include "views/games/betelgeuse/sky/fleet_art.h"
#include "views/games/betelgeuse/sky/star_art.h"

namespace tf::betelgeuse {
namespace {

/// The way ahead, as wide as the fleet is large. The way behind matters only to one who asks.
void paintRoute(QPainter &painter, const FleetRow &row, const QLineF &route, QPointF center,
                bool isLit)
{
    const QColor color = skyColor(row.owner.color);
    if (isLit) {
        painter.setPen(QPen(withAlpha(color, 0.6), 1, Qt::DashLine));
        painter.drawLine(route.p1(), center);
    }
    const qreal width = 1.5 + 0.6 * int(formationOf(row.convoyShips));
    const QColor ink = row.isThreat ? theme().alarm : color;
    const qreal alpha = isLit || row.isThreat ? 0.95 : row.isAttack ? 0.55 : 0.3;
    const QLineF ahead(center, route.p2());
    constexpr qreal headLength = 9;
    if (ahead.length() < 2 * headLength)
        return;
    const QPointF back = headingOf(route) * -headLength;
    const QPointF aside = QPointF(-back.y(), back.x()) * (0.3 + 0.08 * width);
    painter.setPen(QPen(withAlpha(ink, alpha), width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(center, route.p2() + back);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(ink, alpha + 0.25));
    painter.drawPolygon(
        QPolygonF({route.p2(), route.p2() + back + aside, route.p2() + back - aside}));
}

} // namespace

void FleetItem::follow(const FleetRow &row)
{
    m_row = row;
    update();
}

void FleetItem::showSelected(bool isSelected)
{
    m_isSelected = isSelected;
    update();
}

void FleetItem::paintOn(QPainter &painter, const Chart &chart) const
{
    if (!m_row.leadsConvoy && !m_isSelected)
        return;
    const Fleet &fleet = m_row.fleet;
    const qreal opacity = m_isSelected ? 1 : m_spotlight.opacityOfRoute(fleet.from, fleet.to);
    // Hundreds of faint fleets would still be a haze over the lit ones.
    if (chart.isCrowded() && opacity < 0.5)
        return;
    painter.setOpacity(opacity);
    const QLineF route = chart.route(fleet.from, fleet.to);
    const QPointF center = chart.centerOf(fleet, m_glide.progress());
    if (m_isSelected)
        paintRoute(painter, m_row, route, center, true);
    paintFleet(painter, center, headingOf(route), formationOf(m_row.convoyShips),
               chart.fleetScale(), skyColor(m_row.owner.color));
    if (m_isSelected)
        paintRing(painter, center, chart.radiusOf(m_row) + 5, QPen(theme().selection, 2));
}

void RouteLayer::paintOn(QPainter &painter, const Chart &chart) const
{
    for (const FleetRow &row : m_models.fleets.rows()) {
        const Fleet &fleet = row.fleet;
        const bool isLit = m_spotlight.lights(fleet.from, fleet.to);
        if (!row.leadsConvoy || (chart.isCrowded() && !isLit && !row.isThreat))
            continue;
        painter.setOpacity(m_spotlight.opacityOfRoute(fleet.from, fleet.to));
        paintRoute(painter, row, chart.route(fleet.from, fleet.to),
                   chart.centerOf(fleet, m_glide.progress()), isLit);
    }
}

} // namespace tf::betelgeuse
