#pragma once

#include <QAbstractItemModelTester>
#include <QList>
#include <QMap>

namespace tf::test {

/// QAbstractItemModelTester, and a copy of every role of the model that only its signals update.
/// The copy catches what the tester misses: a row or value that changes without a signal.
class ModelWatcher : public QObject
{
public:
    explicit ModelWatcher(QAbstractItemModel &model)
        : m_model(model), m_tester(&model), m_copy(current())
    {
        using Model = QAbstractItemModel;
        connect(&model, &Model::modelReset, this, [this] { m_copy = current(); });
        connect(&model, &Model::rowsInserted, this,
                [this](const QModelIndex &, int first, int last) {
                    for (int row = first; row <= last; ++row)
                        m_copy.insert(row, read(row));
                });
        connect(&model, &Model::rowsRemoved, this,
                [this](const QModelIndex &, int first, int last) {
                    m_copy.remove(first, last - first + 1);
                });
        connect(&model, &Model::dataChanged, this, &ModelWatcher::change);
        connect(&model, &Model::layoutAboutToBeChanged, this, [this] {
            for (int row = 0; row < m_copy.size(); ++row)
                m_oldOrder.emplace_back(m_model.index(row, 0), m_copy[row]);
        });
        connect(&model, &Model::layoutChanged, this, [this] {
            for (const auto &[index, row] : std::exchange(m_oldOrder, {}))
                m_copy[index.row()] = row;
        });
    }

    bool isInStep() const { return m_copy == current(); }

private:
    using Row = QList<QMap<int, QVariant>>; ///< By column, and then by role.

    /// All of Qt's own, and more user roles than any model here has.
    static const QList<int> &allRoles()
    {
        static const QList<int> roles = [] {
            QList<int> all;
            for (int role = Qt::DisplayRole; role <= Qt::InitialSortOrderRole; ++role)
                all << role << Qt::UserRole + role;
            return all;
        }();
        return roles;
    }

    void change(const QModelIndex &first, const QModelIndex &last, const QList<int> &roles)
    {
        for (int row = first.row(); row <= last.row(); ++row) {
            for (int column = first.column(); column <= last.column(); ++column)
                readInto(m_copy[row][column], m_model.index(row, column),
                         roles.isEmpty() ? allRoles() : roles);
        }
    }

    static void readInto(QMap<int, QVariant> &cell, const QModelIndex &index,
                         const QList<int> &roles)
    {
        for (const int role : roles) {
            if (const QVariant value = index.data(role); value.isValid())
                cell.insert(role, value);
            else
                cell.remove(role);
        }
    }

    Row read(int row) const
    {
        Row cells(m_model.columnCount());
        for (int column = 0; column < cells.size(); ++column)
            readInto(cells[column], m_model.index(row, column), allRoles());
        return cells;
    }

    QList<Row> current() const
    {
        QList<Row> rows;
        for (int row = 0; row < m_model.rowCount(); ++row)
            rows << read(row);
        return rows;
    }

    const QAbstractItemModel &m_model;
    QAbstractItemModelTester m_tester;
    QList<Row> m_copy;
    QList<std::pair<QPersistentModelIndex, Row>> m_oldOrder;
};

} // namespace tf::test
