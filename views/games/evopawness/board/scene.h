#pragma once

#include "controllers/input/evopawness/input.h"
#include "views/games/evopawness/board/piece_item.h"
#include "views/games/evopawness/board/rune_item.h"
#include "views/games/evopawness/board/target_item.h"

#include <QGraphicsScene>

namespace tf::evopawness {

/// The board, with an item for each piece, rune and target. It animates what happens.
class Scene : public QGraphicsScene
{
public:
    Scene(const Models &models, const Input &input, QObject *parent);

    const Grid &grid() const { return m_grid; }
    Square squareAt(QPointF point) const;
    PieceItem *pieceAt(Square square) const;

    /// The seat whose side of the board is at the bottom.
    int nearSeat() const { return m_grid.firstRowIsBottom ? white : black; }
    /// Also ends every animation.
    void setNearSeat(int seat);

private:
    void animate(const Event &event);
    void animateHit(const Event &hit);
    QPointF centerOf(Square square) const { return m_grid.centerOf(placeOf(square)); }

    const Models &m_models;
    Grid m_grid;
    RowItems<RuneItem> m_runes;
    RowItems<PieceItem> m_pieces;
    RowItems<TargetItem> m_targets;
};

} // namespace tf::evopawness
