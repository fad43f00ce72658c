#include "views/games/battleship/ship_item.h"

#include "views/games/battleship/sea_art.h"

#include <QPainter>

namespace tf::battleship {

ShipItem::ShipItem(QGraphicsItem *sea) : RowItem(sea)
{
    setZValue(1);
    setTransformOriginPoint(50, 50);
    setCacheMode(DeviceCoordinateCache);
    hide();
}

void ShipItem::follow(const ShipRow &row)
{
    prepareGeometryChange();
    const ShipRow old = std::exchange(m_row, row);
    update();
    // A ship that turns secret goes at once: even a fade would show it to the next player.
    setVisible(row.place.has_value());
    if (!row.place || row.place == old.place)
        return;
    m_fromPos = pos();
    m_fromAngle = rotation();
    if (old.place) {
        m_motion.start(150);
    } else {
        m_motion.finish();
        m_appearing.start();
    }
}

void ShipItem::showSelected(bool isSelected)
{
    m_isSelected = isSelected;
    setZValue(isSelected ? 2 : 1);
    update();
}

void ShipItem::move(qreal progress)
{
    if (!m_row.place)
        return;
    setPos(mix(m_fromPos, QPointF(m_row.place->at) * 100, progress));
    setRotation(mix(m_fromAngle, m_row.place->isVertical ? 90.0 : 0.0, progress));
}

QRectF ShipItem::boundingRect() const
{
    return {-2, -2, 100.0 * m_row.length + 4, 104};
}

void ShipItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    const QRectF cells = boundingRect().adjusted(5, 5, -5, -5);
    if (m_isSelected || m_row.isMisplaced) {
        const QColor color = m_row.isMisplaced ? theme().attack : theme().selection;
        painter->setPen(QPen(m_row.isMisplaced ? theme().paper : color, 4,
                             m_isSelected ? Qt::SolidLine : Qt::DashLine));
        painter->setBrush(withAlpha(color, m_row.isMisplaced ? 0.8 : 0.25));
        painter->drawRoundedRect(cells, 14, 14);
    }
    paintShip(*painter, m_row.length, theme().seat(m_row.color), m_row.isAfloat == false);
}

} // namespace tf::battleship
