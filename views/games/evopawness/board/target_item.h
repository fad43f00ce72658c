#pragma once

#include "model/items/evopawness/rows.h"
#include "views/board/grid.h"
#include "views/board/row_items.h"

namespace tf::evopawness {

/// Over the pieces: a dot where the selected piece can move, or a crosshair where it can attack.
class TargetItem : public RowItem<Target>
{
public:
    explicit TargetItem(const Grid &grid);

    void follow(const Target &target) override;

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    const Grid &m_grid;
    Target m_target;
};

} // namespace tf::evopawness
