#include "views/games/battleship/shot_item.h"

#include "views/board/grid.h"
#include "views/games/battleship/sea_art.h"
#include "views/style/art.h"

namespace tf::battleship {

ShotItem::ShotItem(QGraphicsItem *sea) : RowItem(sea)
{
    setZValue(4);
}

void ShotItem::follow(const ShotRow &row)
{
    m_row = row;
    setPos((QPointF(row.cell) + QPointF(0.5, 0.5)) * Grid::cellSize);
    update();
}

QRectF ShotItem::boundingRect() const
{
    return squareAround({}, 1.2 * Grid::cellSize);
}

void ShotItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    if (m_row.isLast)
        paintArt(*painter, "art/battleship/last-shot", squareAround({}, Grid::cellSize),
                 {.accent = theme().lastAction});
    const qreal size = m_row.isLast ? Grid::cellSize * m_landing.progress() + 1 : Grid::cellSize;
    paintShotMark(*painter, m_row.answer, squareAround({}, size));
}

} // namespace tf::battleship
