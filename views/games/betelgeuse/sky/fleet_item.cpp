#include "views/games/betelgeuse/sky/fleet_item.h"

#include "views/games/betelgeuse/sky/star_art.h"

namespace tf::betelgeuse {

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
    const Fleet &fleet = m_row.fleet;
    const QLineF route = chart.route(fleet.from, fleet.to);
    const QPointF center = chart.centerOf(fleet, m_glide.progress());
    if (!chart.isCrowded() || m_isSelected || m_row.isThreat) {
        const QColor color = skyColor(m_row.owner.color);
        painter.setPen(QPen(withAlpha(color, m_isSelected ? 0.6 : 0.18), 1));
        painter.drawLine(route.p1(), center);
        painter.setPen(m_isSelected     ? QPen(color, 2.5)
                       : m_row.isThreat ? QPen(theme().alarm, 2.2)
                                        : QPen(withAlpha(color, 0.6), 1.3));
        painter.drawLine(center, route.p2());
    }
    paintFleet(painter, center, headingOf(route), chart.sizeOf(fleet), m_row.owner.color);
    if (m_isSelected)
        paintRing(painter, center, chart.sizeOf(fleet) + 5, QPen(theme().selection, 2));
}

} // namespace tf::betelgeuse
