#pragma once

#include <QAbstractItemModelTester>

namespace tf::test {

/// QAbstractItemModelTester, and a copy of the model's text that only its signals update.
/// The copy catches what the tester misses: a row or value that changes without a signal.
class ModelWatcher : public QObject
{
public:
    explicit ModelWatcher(QAbstractItemModel &model)
        : m_model(model), m_tester(&model), m_copy(current())
    {
        connect(&model, &QAbstractItemModel::modelReset, this, [this] { m_copy = current(); });
        connect(&model, &QAbstractItemModel::rowsInserted, this,
                [this](const QModelIndex &, int first, int last) {
                    for (int row = first; row <= last; ++row)
                        m_copy.insert(row, textsOf(row));
                });
        connect(&model, &QAbstractItemModel::rowsRemoved, this,
                [this](const QModelIndex &, int first, int last) {
                    m_copy.remove(first, last - first + 1);
                });
        connect(&model, &QAbstractItemModel::dataChanged, this,
                [this](const QModelIndex &first, const QModelIndex &last) {
                    for (int row = first.row(); row <= last.row(); ++row) {
                        for (int column = first.column(); column <= last.column(); ++column)
                            m_copy[row][column] = m_model.index(row, column).data().toString();
                    }
                });
    }

    bool isInStep() const { return m_copy == current(); }

private:
    QStringList textsOf(int row) const
    {
        QStringList texts;
        for (int column = 0; column < m_model.columnCount(); ++column)
            texts << m_model.index(row, column).data().toString();
        return texts;
    }

    QList<QStringList> current() const
    {
        QList<QStringList> rows;
        for (int row = 0; row < m_model.rowCount(); ++row)
            rows << textsOf(row);
        return rows;
    }

    const QAbstractItemModel &m_model;
    QAbstractItemModelTester m_tester;
    QList<QStringList> m_copy;
};

} // namespace tf::test
