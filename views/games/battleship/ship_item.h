#pragma once

#include "model/items/battleship/rows.h"
#include "views/board/row_items.h"
#include "views/board/tween.h"

namespace tf::battleship {

/// One ship on a sea. It glides and turns to its place, and fades in when it is revealed.
class ShipItem : public RowItem<ShipRow>
{
public:
    explicit ShipItem(QGraphicsItem *sea);

    void follow(const ShipRow &row) override;
    void showSelected(bool isSelected) override;

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    void move(qreal progress);

    ShipRow m_row;
    bool m_isSelected = false;
    QPointF m_fromPos;
    qreal m_fromAngle = 0;
    Tween m_motion{[this](qreal progress) { move(progress); }};
    Tween m_appearing{[this](qreal progress) { setOpacity(progress); }};
};

} // namespace tf::battleship
