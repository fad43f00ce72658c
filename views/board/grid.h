#pragma once

#include <QRectF>

#include <optional>

class QAbstractItemModel;
class QGraphicsObject;
class QPainter;

namespace tf {

/// Where the cells of a rectangular board lie in a scene. Columns are lettered, rows numbered.
struct Grid
{
    static constexpr qreal cellSize = 100;

    QSize size;
    QPointF origin;
    bool firstColumnIsRight = false;
    bool firstRowIsBottom = false;

    QRectF area() const { return {origin, QSizeF(size) * cellSize}; }
    QRectF rectOf(QPoint cell) const;
    QPointF centerOf(QPoint cell) const { return rectOf(cell).center(); }
    std::optional<QPoint> cellAt(QPointF point) const;
    /// The cell next to this one as the screen shows it, if the key is an arrow.
    std::optional<QPoint> neighbour(QPoint cell, int key) const;

    /// Numbers to the left; letters above a board that reads like a page, and otherwise below.
    void paintCoordinates(QPainter &painter, qreal margin) const;

private:
    QPoint mirrored(QPoint cell) const;
};

/// From now on, repaints the part of a layer where cells of a GridModel change.
void updateChangedCells(QGraphicsObject &layer, const QAbstractItemModel &cells, const Grid &grid);

/// The keyboard's place on a board.
void paintCursor(QPainter &painter, const QRectF &cell);

} // namespace tf
