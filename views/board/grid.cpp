#include "views/board/grid.h"

#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QAbstractItemModel>
#include <QGraphicsObject>
#include <QPainter>

#include <cmath>

namespace tf {

QRectF Grid::rectOf(QPoint cell) const
{
    return {origin + QPointF(mirrored(cell)) * cellSize, QSizeF(cellSize, cellSize)};
}

std::optional<QPoint> Grid::cellAt(QPointF point) const
{
    const QPointF inCells = (point - origin) / cellSize;
    const QPoint shown(int(std::floor(inCells.x())), int(std::floor(inCells.y())));
    return QRect({}, size).contains(shown) ? std::optional(mirrored(shown)) : std::nullopt;
}

std::optional<QPoint> Grid::neighbour(QPoint cell, int key) const
{
    const QPointF step = directionOf(key);
    if (step.isNull())
        return std::nullopt;
    return cellAt(centerOf(cell) + step * cellSize).value_or(cell);
}

void Grid::paintCoordinates(QPainter &painter, qreal margin) const
{
    painter.setFont(sceneFont(int(std::min(margin * 0.56, cellSize * 0.7)), QFont::DemiBold));
    painter.setPen(theme().muted);
    const bool lettersAreBelow = firstRowIsBottom || firstColumnIsRight;
    const qreal lettersTop = lettersAreBelow ? area().bottom() : area().top() - margin;
    for (int column = 0; column < size.width(); ++column) {
        painter.drawText(QRectF(rectOf({column, 0}).left(), lettersTop, cellSize, margin),
                         Qt::AlignCenter | Qt::TextDontClip, QChar(u'a' + column));
    }
    for (int row = 0; row < size.height(); ++row) {
        painter.drawText(QRectF(area().left() - margin, rectOf({0, row}).top(), margin, cellSize),
                         Qt::AlignCenter | Qt::TextDontClip, QString::number(row + 1));
    }
}

QPoint Grid::mirrored(QPoint cell) const
{
    return {firstColumnIsRight ? size.width() - 1 - cell.x() : cell.x(),
            firstRowIsBottom ? size.height() - 1 - cell.y() : cell.y()};
}

void updateChangedCells(QGraphicsObject &layer, const QAbstractItemModel &cells, const Grid &grid)
{
    QObject::connect(&cells, &QAbstractItemModel::modelReset, &layer, [&] { layer.update(); });
    QObject::connect(&cells, &QAbstractItemModel::dataChanged, &layer,
                     [&](const QModelIndex &first, const QModelIndex &last) {
                         layer.update(grid.rectOf({first.column(), first.row()})
                                      | grid.rectOf({last.column(), last.row()}));
                     });
}

void paintCursor(QPainter &painter, const QRectF &cell)
{
    const QRectF inner = cell.adjusted(4, 4, -4, -4);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme().ink, 8));
    painter.drawRoundedRect(inner, 8, 8);
    painter.setPen(QPen(theme().paper, 4));
    painter.drawRoundedRect(inner, 8, 8);
}

} // namespace tf
