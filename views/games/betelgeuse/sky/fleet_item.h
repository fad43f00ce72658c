#pragma once

#include "views/board/row_items.h"
#include "views/board/tween.h"
#include "views/games/betelgeuse/sky/chart_item.h"
#include "views/games/betelgeuse/sky/spotlight.h"

namespace tf::betelgeuse {

/// One fleet on its route. The leader of a convoy stands for all of it. All fleets share the tween
/// that moves them when a turn passes.
class FleetItem : public ChartItem<RowItem<FleetRow>>
{
public:
    FleetItem(const Models &models, const Tween &glide, const Spotlight &spotlight)
        : ChartItem(models, Fleets), m_glide(glide), m_spotlight(spotlight)
    {}

    void follow(const FleetRow &row) override;
    void showSelected(bool isSelected) override;
    /// A fleet that has just landed still has to glide in.
    bool leave() override { return hasJustLanded(); }
    bool hasJustLanded() const { return m_row.fleet.arrival == m_models.turn() - 1; }
    bool isShownSelected() const { return m_isSelected; }

private:
    void paintOn(QPainter &painter, const Chart &chart) const override;

    const Tween &m_glide;
    const Spotlight &m_spotlight;
    FleetRow m_row;
    bool m_isSelected = false;
};

/// The routes of all the fleets. They pass under the stars, while the fleets pass over.
class RouteLayer : public ChartItem<QGraphicsItem>
{
public:
    RouteLayer(const Models &models, const Tween &glide, const Spotlight &spotlight)
        : ChartItem(models, Routes), m_glide(glide), m_spotlight(spotlight)
    {}

private:
    void paintOn(QPainter &painter, const Chart &chart) const override;

    const Tween &m_glide;
    const Spotlight &m_spotlight;
};

} // namespace tf::betelgeuse
