#pragma once

#include "views/board/row_items.h"
#include "views/board/tween.h"
#include "views/games/betelgeuse/sky/chart_item.h"

namespace tf::betelgeuse {

/// One fleet on its route. All fleets share the tween that moves them when a turn passes.
class FleetItem : public ChartItem<RowItem<FleetRow>>
{
public:
    FleetItem(const Models &models, const Tween &glide) : ChartItem(models, Fleets), m_glide(glide)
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
    FleetRow m_row;
    bool m_isSelected = false;
};

} // namespace tf::betelgeuse
