#pragma once

#include "controllers/input/evopawness/input.h"
#include "views/board/grid.h"

#include <QGraphicsObject>

// The parts of the scene that span the whole board.

namespace tf::evopawness {

class BoardLayer : public QGraphicsObject
{
public:
    static constexpr qreal margin = 38;

    BoardLayer(const Input &input, const Grid &grid);
    QRectF boundingRect() const override;

protected:
    const Input &m_input;
    const Grid &m_grid;
};

/// Under the pieces: the frame, the squares and their tints.
class GroundLayer : public BoardLayer
{
public:
    GroundLayer(const BoardModel &board, const Input &input, const Grid &grid);
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    void paintSquare(QPainter &painter, const Cell &cell) const;

    const BoardModel &m_board;
};

/// Over everything: the keyboard's cursor, and what the attack pointed at would do.
class PointerLayer : public BoardLayer
{
public:
    PointerLayer(const Input &input, const Grid &grid);
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    void paintDamage(QPainter &painter, const Target &target) const;
};

} // namespace tf::evopawness
