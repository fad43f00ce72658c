#include "views/games/betelgeuse/sky/order_arrow.h"

#include "views/games/betelgeuse/sky/star_art.h"
#include "views/style/theme.h"

namespace tf::betelgeuse {

void OrderArrow::dragTo(std::optional<QPointF> point)
{
    m_dragPoint = point;
    update();
}

void OrderArrow::paintOn(QPainter &painter, const Chart &chart) const
{
    const QPen pen(theme().selection, 2.5, m_input.order() ? Qt::SolidLine : Qt::DashLine,
                   Qt::RoundCap);
    if (const auto &order = m_input.foreseenOrder()) {
        for (const int source : order->sources())
            paintArrow(painter, chart.route(source, order->goal()), pen);
    } else if (m_dragPoint) {
        for (const int source : m_input.sources())
            paintArrow(painter, {chart.centerOf(source), chart.pixelOf(*m_dragPoint)}, pen);
    }
}

} // namespace tf::betelgeuse
