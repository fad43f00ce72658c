#pragma once

#include "controllers/input/betelgeuse/input.h"
#include "views/board/row_items.h"
#include "views/games/betelgeuse/sky/battle_layer.h"
#include "views/games/betelgeuse/sky/spotlight.h"

namespace tf::betelgeuse {

/// One star, and its rings: for the selection, the cursor, a threat and a recent battle.
class StarItem : public ChartItem<RowItem<StarRow>>
{
public:
    StarItem(const Models &models, const Input &input, const Spotlight &spotlight,
             const BattleLayer &battles)
        : ChartItem(models, Stars), m_input(input), m_spotlight(spotlight), m_battles(battles)
    {}

    void follow(const StarRow &star) override;
    void showSelected(bool isSelected) override;
    /// Past any ring around the star, which would strike through its number.
    qreal outerRadius(const Chart &chart) const;

private:
    void paintOn(QPainter &painter, const Chart &chart) const override;
    qreal ringRadius(const Chart &chart) const;

    const Input &m_input;
    const Spotlight &m_spotlight;
    const BattleLayer &m_battles;
    StarRow m_star;
    bool m_isSelected = false;
};

/// The arrow of one star's standing order, if it has one. It passes under the other stars.
class RallyItem : public ChartItem<RowItem<StarRow>>
{
public:
    RallyItem(const Models &models, const Spotlight &spotlight)
        : ChartItem(models, Rallies), m_spotlight(spotlight)
    {}

    void follow(const StarRow &star) override;

private:
    void paintOn(QPainter &painter, const Chart &chart) const override;

    const Spotlight &m_spotlight;
    StarRow m_star;
};

} // namespace tf::betelgeuse
