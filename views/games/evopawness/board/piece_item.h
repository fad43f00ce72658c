#pragma once

#include "model/items/evopawness/rows.h"
#include "views/board/grid.h"
#include "views/board/row_items.h"
#include "views/board/tween.h"

namespace tf::evopawness {

/// One piece on the board with its figures, centred on its position.
class PieceItem : public RowItem<PieceRow>
{
public:
    /// The button that activates or evolves, relative to the centre.
    static constexpr QRectF growButton{-48, -48, 29, 29};
    /// The same for its HP, ATK and STEP.
    static constexpr std::array<QRectF, 3> badges{
        {{-49, 14, 35, 35}, {13, 13, 36, 36}, {21, -48, 28, 28}}};

    explicit PieceItem(const Grid &grid);

    /// Fades in on its first square, and glides to each later one.
    void follow(const PieceRow &row) override;
    bool leave() override;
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
    void fade(qreal progress);

    const Grid &m_grid;
    PieceRow m_row;
    bool m_hasFallen = false;
    QPointF m_from;
    QPointF m_home;
    QPointF m_lunge;
    Tween m_motion;
    Tween m_fade;
    Tween m_swelling;
};

} // namespace tf::evopawness
