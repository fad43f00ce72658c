#pragma once

#include "views/games/betelgeuse/sky/chart.h"
#include "views/style/art.h"

#include <QPainter>

class QStyleOptionGraphicsItem;

namespace tf::betelgeuse {

/// An item of the star map, of any kind of QGraphicsItem, that paints in pixels through a Chart.
template <class Item>
class ChartItem : public Item
{
public:
    /// From the bottom up.
    enum Layer { Routes, Rallies, Stars, Fleets, Order, Labels, Battles };

    ChartItem(const Models &models, Layer layer) : m_models(models) { this->setZValue(layer); }

    /// What keeps its size in pixels may reach anywhere in the scene.
    QRectF boundingRect() const final { return squareAround({}, 1e6); }

    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) final
    {
        const Chart chart(m_models, painter->worldTransform());
        painter->setWorldTransform({});
        paintOn(*painter, chart);
    }

protected:
    const Models &m_models;

private:
    virtual void paintOn(QPainter &painter, const Chart &chart) const = 0;
};

} // namespace tf::betelgeuse
