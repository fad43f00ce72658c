#pragma once

#include "model/items/row_model.h"

#include <QPoint>
#include <QSize>

namespace tf {

/// A board of plain values, given whole and row by row. It signals only the cells that differ.
template <class Cell>
class GridModel : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : m_size.height();
    }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : m_size.width();
    }
    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!checkIndex(index, CheckIndexOption::IndexIsValid))
            return {};
        const Cell &cell = at({index.column(), index.row()});
        if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)
            return cell.text();
        return role == ValueRole ? QVariant::fromValue(cell) : QVariant();
    }

    QSize size() const { return m_size; }
    const Cell &at(QPoint place) const
    {
        return m_cells.at(place.y() * m_size.width() + place.x());
    }
    const QList<Cell> &cells() const { return m_cells; }

    void setCells(QSize size, const QList<Cell> &cells)
    {
        if (size != m_size) {
            beginResetModel();
            m_size = size;
            m_cells = cells;
            endResetModel();
            return;
        }
        const QList<Cell> old = std::exchange(m_cells, cells);
        for (int cell = 0; cell < cells.size(); ++cell) {
            const QModelIndex place = index(cell / size.width(), cell % size.width());
            if (old[cell] != cells[cell])
                emit dataChanged(place, place);
        }
    }

private:
    QSize m_size{0, 0};
    QList<Cell> m_cells;
};

} // namespace tf
