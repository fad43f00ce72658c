#pragma once

#include "model/items/evopawness/rows.h"
#include "views/board/tween.h"

#include <QGraphicsItem>

namespace tf::evopawness {

/// One piece on the board with its figures, centred on its position.
class PieceItem : public QGraphicsItem
{
public:
    /// The button that activates or evolves, relative to the centre.
    static constexpr QRectF growButton{-48, -48, 29, 29};

    PieceItem();

    /// Glides to its square's centre, or fades away if it has fallen.
    void follow(const PieceRow &row, QPointF center);
    void finishMoving();
    void lungeAt(QPointF target);
    void swell();
    void dragTo(QPointF point);
    void glideHome();

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    void paintGrowButton(QPainter &painter) const;
    void place(qreal progress);

    PieceRow m_row; ///< As it last was alive, so that it can fade out.
    bool m_isAlive = false;
    QPointF m_from;
    QPointF m_home;
    QPointF m_lunge;
    Tween m_motion;
    Tween m_fade;
    Tween m_swelling;
};

} // namespace tf::evopawness
