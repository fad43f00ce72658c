#pragma once

#include <QAbstractTableModel>

namespace tf {

/// The role that gives a whole row or cell as its own type, for delegates.
inline constexpr int ValueRole = Qt::UserRole;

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
        return parent.isValid() ? 0 : fieldCount();
    }
    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!checkIndex(index, CheckIndexOption::IndexIsValid))
            return {};
        const Row &row = at(index.row());
        return role == ValueRole ? QVariant::fromValue(row) : field(row, index.column(), role);
    }

    const Row &at(int row) const { return m_rows.at(row); }
    const QList<Row> &rows() const { return m_rows; }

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
            emit dataChanged(index(row, 0), index(row, fieldCount() - 1));
        }
        if (rows.size() > m_rows.size()) {
            beginInsertRows({}, rowCount(), int(rows.size()) - 1);
            m_rows = rows;
            endInsertRows();
        }
    }

protected:
    virtual int fieldCount() const { return 1; }
    virtual QVariant field(const Row &row, int /*column*/, int role) const
    {
        return role == Qt::DisplayRole || role == Qt::AccessibleTextRole ? row.text() : QVariant();
    }

private:
    QList<Row> m_rows;
};

} // namespace tf
