#pragma once

#include "model/items/evopawness/models.h"
#include "views/games/evopawness/layers.h"
#include "views/games/evopawness/piece_item.h"

#include <QGraphicsScene>

namespace tf::evopawness {

/// Keeps the board's items in step with the item models, and animates what happens.
class Scene : public QGraphicsScene
{
public:
    Scene(const Models &models, QObject *parent);

    const Grid &grid() const { return m_grid; }
    Square squareAt(QPointF point) const;
    PieceItem *pieceAt(Square square) const;

    /// The seat whose side of the board is at the bottom.
    int nearSeat() const { return m_grid.firstRowIsBottom ? white : black; }
    void setNearSeat(int seat);
    void pointAt(Square square, bool isByKeyboard) { m_targets->pointAt(square, isByKeyboard); }
    /// Ends every animation, as for a new match.
    void finishMoving();

private:
    void followBoard();
    void followPieces();
    void animate(const Event &event);
    void animateHit(const Event &hit);
    QPointF centerOf(Square square) const { return m_grid.centerOf(placeOf(square)); }

    const Models &m_models;
    Grid m_grid;
    GroundLayer *m_ground;
    RuneLayer *m_runes;
    TargetLayer *m_targets;
    std::array<PieceItem *, pieceCount> m_pieces{};
};

} // namespace tf::evopawness
