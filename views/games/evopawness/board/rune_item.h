#pragma once

#include "model/items/evopawness/rows.h"
#include "views/board/grid.h"
#include "views/board/row_items.h"
#include "views/board/tween.h"

namespace tf::evopawness {

/// A rune, which grows as it appears and shrinks as it goes.
class RuneItem : public RowItem<Rune>
{
public:
    static constexpr qreal size = 60;

    explicit RuneItem(const Grid &grid);

    void follow(const Rune &rune) override;
    bool leave() override;
    void finishMoving() { m_growth.finish(); }

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    void grow(qreal progress);

    const Grid &m_grid;
    Bonus m_bonus = Bonus::Unknown;
    bool m_isLeaving = false;
    Tween m_growth{[this](qreal progress) { grow(progress); }};
};

} // namespace tf::evopawness
