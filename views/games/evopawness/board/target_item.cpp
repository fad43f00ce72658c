#include "views/games/evopawness/board/target_item.h"

#include "views/style/art.h"
#include "views/style/theme.h"

#include <QPainter>

namespace tf::evopawness {

TargetItem::TargetItem(const Grid &grid) : m_grid(grid)
{
    setZValue(5);
}

void TargetItem::follow(const Target &target)
{
    m_target = target;
    setPos(m_grid.centerOf(placeOf(target.square)));
    setVisible(target.action.has_value());
    update();
}

QRectF TargetItem::boundingRect() const
{
    return squareAround({}, 1.3 * Grid::cellSize);
}

void TargetItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    if (m_target.damage > 0) {
        paintCrosshair(*painter, {0, -4});
    } else if (m_target.hasRune) {
        painter->setPen(QPen(theme().move, m_target.isPointedAt ? 11 : 7));
        painter->setBrush(Qt::NoBrush);
        painter->drawEllipse(squareAround({}, 82));
    } else {
        painter->setPen(QPen(theme().paper, 3.5));
        painter->setBrush(theme().move);
        painter->drawEllipse(squareAround({}, m_target.isPointedAt ? 44 : 30));
    }
}

} // namespace tf::evopawness
