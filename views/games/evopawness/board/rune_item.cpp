#include "views/games/evopawness/board/rune_item.h"

#include "views/games/evopawness/board/piece_art.h"
#include "views/style/art.h"

#include <algorithm>

namespace tf::evopawness {

RuneItem::RuneItem(const Grid &grid) : m_grid(grid)
{
    setZValue(1);
}

void RuneItem::follow(const Rune &rune)
{
    m_bonus = rune.bonus;
    setPos(m_grid.centerOf(placeOf(rune.square)));
    m_growth.start(Theme::motionMs, QEasingCurve::InOutCubic);
}

bool RuneItem::leave()
{
    m_isLeaving = true;
    m_growth.start(Theme::motionMs, QEasingCurve::InOutCubic);
    return true;
}

QRectF RuneItem::boundingRect() const
{
    return squareAround({}, 2 * size);
}

void RuneItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    const qreal grown = m_isLeaving ? 1 - m_growth.progress() : m_growth.progress();
    paintRune(*painter, m_bonus, squareAround({}, size * std::max(0.01, grown)));
}

void RuneItem::grow(qreal progress)
{
    update();
    if (m_isLeaving && progress == 1) {
        hide();
        deleteLater();
    }
}

} // namespace tf::evopawness
