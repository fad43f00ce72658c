#pragma once

#include "controllers/input/betelgeuse/input.h"
#include "views/games/betelgeuse/sky/chart_item.h"

#include <QGraphicsItem>

namespace tf::betelgeuse {

/// The arrows of the order being prepared: dashed until it has its goal.
class OrderArrow : public ChartItem<QGraphicsItem>
{
public:
    OrderArrow(const Models &models, const Input &input) : ChartItem(models, Order), m_input(input)
    {}

    /// While an order is being dragged, where the pointer is in the scene.
    void dragTo(std::optional<QPointF> point);

private:
    void paintOn(QPainter &painter, const Chart &chart) const override;

    const Input &m_input;
    std::optional<QPointF> m_dragPoint;
};

} // namespace tf::betelgeuse
