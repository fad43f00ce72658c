#pragma once

#include <QAbstractTableModel>

namespace tf {

/// The role that gives a whole row or cell as its own type, for delegates.
inline constexpr int ValueRole = Qt::UserRole;
/// In a table, the SeatColor of the cell that names a seat.
inline constexpr int SeatColorRole = Qt::UserRole + 1;
/// In a table, true for a row that should stand out.
inline constexpr int EmphasisRole = Qt::UserRole + 2;

template <class Value>
Value valueAt(const QModelIndex &index)
{
    return index.data(ValueRole).value<Value>();
}

/// A list of plain values. It is given each new list whole, and signals only what differs.
template <class Row>
class RowModel : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_rows.size());
    }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(headings().size());
    }
    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!checkIndex(index, CheckIndexOption::IndexIsValid))
            return {};
        const Row &row = at(index.row());
        return role == ValueRole ? QVariant::fromValue(row) : field(row, index.column(), role);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headings().value(section)
                                                                        : QVariant();
    }

    const Row &at(int row) const { return m_rows.at(row); }
    const QList<Row> &rows() const { return m_rows; }

    void appendRow(const Row &row)
    {
        beginInsertRows({}, rowCount(), rowCount());
        m_rows << row;
        endInsertRows();
    }

    void setRows(const QList<Row> &rows)
    {
        if (rows.size() < m_rows.size()) {
            beginRemoveRows({}, int(rows.size()), rowCount() - 1);
            m_rows.resize(rows.size());
            endRemoveRows();
        }
        for (int row = 0; row < rowCount(); ++row) {
            if (at(row) == rows[row])
                continue;
            m_rows[row] = rows[row];
            emit dataChanged(index(row, 0), index(row, columnCount() - 1));
        }
        if (rows.size() > m_rows.size()) {
            beginInsertRows({}, rowCount(), int(rows.size()) - 1);
            m_rows = rows;
            endInsertRows();
        }
    }

protected:
    /// A table overrides both of these; a plain list shows each row's text().
    virtual QStringList headings() const { return {QString()}; }
    virtual QVariant field([[maybe_unused]] const Row &row, int /*column*/,
                           [[maybe_unused]] int role) const
    {
        if constexpr (requires { row.text(); }) {
            if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)
                return row.text();
        }
        return {};
    }

private:
    QList<Row> m_rows;
};

} // namespace tf
