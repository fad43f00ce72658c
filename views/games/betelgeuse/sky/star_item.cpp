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

qreal StarItem::outerRadius(const Chart &chart) const
{
    const qreal radius = chart.radiusOf(m_star.index);
    if (m_star.index == m_input.shownCursor())
        return radius * 1.4 + 6;
    const bool isRinged = m_star.isGiant || m_star.sawBattle || m_star.threat || m_isSelected
                          || (m_star.takesOrders && !chart.isRoomy());
    return isRinged ? radius * 1.4 + 3 : radius * 1.25;
}

void StarItem::paintOn(QPainter &painter, const Chart &chart) const
{
    const qreal radius = chart.radiusOf(m_star.index);
    const QPointF center = chart.centerOf(m_star.index);
    // Far out, neutral stars recede so that the empires stand out.
    if (m_star.isGiant)
        paintGiant(painter, center, radius, m_star.color());
    else
        paintStar(painter, center, radius * (chart.isRoomy() || m_star.owner ? 1 : 0.8),
                  m_star.color());
    if (m_star.takesOrders && !chart.isRoomy())
        paintRing(painter, center, radius * 1.4 + 2, QPen(theme().paper, 1.2));
    if (m_star.index == m_input.shownCursor())
        paintRing(painter, center, radius * 1.4 + 5, QPen(theme().paper, 2));
    if (m_isSelected)
        paintRing(painter, center, radius * 1.4 + 1, QPen(theme().selection, 2.5));
    else if (m_star.threat)
        paintRing(painter, center, radius * 1.4 + 1, QPen(theme().alarm, 2.5));
    else if (m_star.sawBattle)
        paintRing(painter, center, radius * 1.4 + 1,
                  QPen(theme().lastAction, 1.6, Qt::DotLine, Qt::RoundCap));
    if (m_star.threat)
        paintAlarm(painter, center + QPointF(1.15, -0.85) * radius, std::max(12.0, radius));
}

void RallyItem::follow(const StarRow &star)
{
    m_star = star;
    setVisible(star.rally.to != noStar);
    update();
}

void RallyItem::paintOn(QPainter &painter, const Chart &chart) const
{
    paintArrow(painter, chart.route(m_star.index, m_star.rally.to),
               QPen(withAlpha(skyColor(m_star.color()), 0.8), 2.5, Qt::DotLine, Qt::RoundCap));
}

} // namespace tf::betelgeuse
