#pragma once

#include "model/items/evopawness/rows.h"
#include "views/board/grid.h"
#include "views/board/tween.h"

#include <QGraphicsItem>

// The parts of the scene that are painted straight from the board model.

namespace tf::evopawness {

class BoardLayer : public QGraphicsItem
{
public:
    static constexpr qreal margin = 38;

    BoardLayer(const BoardModel &model, const Grid &grid) : m_model(model), m_grid(grid) {}
    QRectF boundingRect() const override;

protected:
    const BoardModel &m_model;
    const Grid &m_grid;
};

/// Under the pieces: the frame, the squares and their tints.
class GroundLayer : public BoardLayer
{
public:
    using BoardLayer::BoardLayer;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;
};

/// The runes, which grow as they appear and shrink as they go.
class RuneLayer : public BoardLayer
{
public:
    using BoardLayer::BoardLayer;

    /// Starts the change from the runes shown to those in the model, if they differ.
    void follow();
    void finishMoving() { m_change.finish(); }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    QList<Rune> m_old;
    QList<Rune> m_current;
    Tween m_change{[this](qreal) { update(); }};
};

/// Over the pieces: where the selected piece can move and attack, and what the attack would do.
class TargetLayer : public BoardLayer
{
public:
    using BoardLayer::BoardLayer;

    void pointAt(Square square, bool isByKeyboard);
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    void paintDamage(QPainter &painter, const Cell &cell) const;

    Square m_pointed = Square::None;
    bool m_showsCursor = false;
};

} // namespace tf::evopawness
