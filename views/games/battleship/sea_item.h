#pragma once

#include "controllers/input/battleship/input.h"
#include "views/board/grid.h"
#include "views/games/battleship/ship_item.h"
#include "views/games/battleship/shot_item.h"

namespace tf::battleship {

/// One seat's sea with its heading, coordinates, ships and shots. Its origin is the corner of a1.
class SeaItem : public QGraphicsObject
{
public:
    SeaItem(const Models &models, const Input &input, int seat);

    const Grid &grid() const { return m_grid; }
    std::optional<Cell> cellAt(QPointF scenePoint) const
    {
        return m_grid.cellAt(mapFromScene(scenePoint));
    }
    QPointF sceneCenterOf(Cell cell) const { return mapToScene(m_grid.centerOf(cell)); }

    void setShading(bool shadesRuledOut);
    void animate(const Shot &shot);

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    class Shading;
    class Sights;

    /// The room for coordinates. It grows with the sea, so that text keeps its size on screen.
    qreal margin() const;
    void followSize();
    void aimAt(std::optional<Place> place);
    void paintHeading(QPainter &painter) const;

    const Models &m_models;
    int m_seat;
    Grid m_grid;
    RowItems<ShipItem> m_ships;
    RowItems<ShotItem> m_shots;
    Shading *m_shading;
    Sights *m_sights;
};

} // namespace tf::battleship
