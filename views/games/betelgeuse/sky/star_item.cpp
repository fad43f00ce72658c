#include "views/games/betelgeuse/sky/star_item.h"

#include "views/games/betelgeuse/sky/star_art.h"
#include "views/style/theme.h"

namespace tf::betelgeuse {

void StarItem::follow(const StarRow &star)
{
    m_star = star;
    update();
}

void StarItem::showSelected(bool isSelected)
{
    m_isSelected = isSelected;
    update();
}

qreal StarItem::ringRadius(const Chart &chart) const
{
    return chart.radiusOf(m_star.index) * (StarLook::of(m_star).reach() + 0.15) + 1;
}

qreal StarItem::outerRadius(const Chart &chart) const
{
    if (m_star.index == m_input.shownCursor())
        return ringRadius(chart) + 5;
    const bool isRinged = m_star.isGiant || m_star.sawBattle || m_star.threat || m_isSelected
                          || (m_star.takesOrders && !chart.isRoomy());
    return isRinged ? ringRadius(chart) + 2
                    : chart.radiusOf(m_star.index) * StarLook::of(m_star).reach();
}

void StarItem::paintOn(QPainter &painter, const Chart &chart) const
{
    const qreal radius = chart.radiusOf(m_star.index);
    const qreal ring = ringRadius(chart);
    const QPointF center = chart.centerOf(m_star.index);
    StarLook look = StarLook::of(m_star);
    const auto defender = m_battles.defenderOf(m_star.index);
    if (defender)
        look.owner =
            *defender == neutral ? std::nullopt : std::optional(m_models.seatOf(*defender)->color);
    // Far out, neutral stars recede so that the empires stand out.
    const bool recedes = !chart.isRoomy() && !look.owner && !look.isGiant;
    painter.setOpacity(m_spotlight.opacityOfStar(m_star.index));
    paintStar(painter, center, radius * (recedes ? 0.8 : 1), look);
    if (m_star.takesOrders && !chart.isRoomy())
        paintRing(painter, center, ring + 1, QPen(theme().paper, 1.2));
    if (m_star.index == m_input.shownCursor())
        paintRing(painter, center, ring + 4, QPen(theme().paper, 2));
    if (m_isSelected)
        paintRing(painter, center, ring, QPen(theme().selection, 2.5));
    else if (m_star.threat)
        paintRing(painter, center, ring, QPen(theme().alarm, 2.5));
    else if (m_star.sawBattle && !defender)
        paintRing(painter, center, ring, QPen(theme().lastAction, 1.6, Qt::DotLine, Qt::RoundCap));
    if (m_star.threat)
        paintAlarm(painter, center + QPointF(0.8, -0.6) * ring, std::max(12.0, radius));
}

void RallyItem::follow(const StarRow &star)
{
    m_star = star;
    setVisible(star.rally.to != noStar);
    update();
}

void RallyItem::paintOn(QPainter &painter, const Chart &chart) const
{
    painter.setOpacity(m_spotlight.opacityOfRoute(m_star.index, m_star.rally.to));
    paintArrow(painter, chart.route(m_star.index, m_star.rally.to),
               QPen(withAlpha(skyColor(m_star.color()), 0.8), 2.5, Qt::DotLine, Qt::RoundCap));
}

} // namespace tf::betelgeuse
