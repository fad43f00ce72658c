#pragma once

#include "controllers/input/betelgeuse/input.h"
#include "views/board/row_items.h"
#include "views/games/betelgeuse/sky/chart_item.h"

namespace tf::betelgeuse {

/// One star, and its rings: for the selection, the cursor, a threat and a recent battle.
class StarItem : public ChartItem<RowItem<StarRow>>
{
public:
    StarItem(const Models &models, const Input &input) : ChartItem(models, Stars), m_input(input) {}

    void follow(const StarRow &star) override;
    void showSelected(bool isSelected) override;
    /// Past any ring around the star, which would strike through its number.
    qreal outerRadius(const Chart &chart) const;

private:
    void paintOn(QPainter &painter, const Chart &chart) const override;

    const Input &m_input;
    StarRow m_star;
    bool m_isSelected = false;
};

/// The arrow of one star's standing order, if it has one. It passes under the other stars.
class RallyItem : public ChartItem<RowItem<StarRow>>
{
public:
    explicit RallyItem(const Models &models) : ChartItem(models, Rallies) {}

    void follow(const StarRow &star) override;

private:
    void paintOn(QPainter &painter, const Chart &chart) const override;

    StarRow m_star;
};

} // namespace tf::betelgeuse
