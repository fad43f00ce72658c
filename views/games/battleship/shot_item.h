#pragma once

#include "model/items/battleship/rows.h"
#include "views/board/row_items.h"
#include "views/board/tween.h"

namespace tf::battleship {

/// The mark of one shot, over the ships of a sea.
class ShotItem : public RowItem<ShotRow>
{
public:
    explicit ShotItem(QGraphicsItem *sea);

    void follow(const ShotRow &row) override;
    /// Swells from nothing, as the shot has just been fired.
    void land() { m_landing.start(300, QEasingCurve::OutBack); }

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    ShotRow m_row;
    Tween m_landing{[this](qreal) { update(); }};
};

} // namespace tf::battleship
