#pragma once

#include <QAbstractTableModel>

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <type_traits>
#include <vector>

namespace tf {

/// The role that gives a whole row or cell as its own type, for delegates.
inline constexpr int ValueRole = Qt::UserRole;
/// In a table, the SeatColor of the cell that names a seat.
inline constexpr int SeatColorRole = Qt::UserRole + 1;
/// In a table, true for a row that should stand out.
inline constexpr int EmphasisRole = Qt::UserRole + 2;
/// In a table, the Character who plays the seat that a cell names, if one does.
inline constexpr int CharacterRole = Qt::UserRole + 3;

template <class Value>
Value valueAt(const QModelIndex &index)
{
    const QVariant value = index.data(ValueRole); // Moving from it misleads GCC 14's bounds check.
    return value.value<Value>();
}

/// A list of plain values. It is given each new list whole, and signals only what differs.
/// `keyOf` is a member or function that says which thing a row stands for, such as a piece: that
/// row then keeps its persistent index while others come and go. Rows with equal keys are paired
/// in order, and without `keyOf` all are paired by position.
template <class Row, auto keyOf = nullptr>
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
        std::vector<int> places = placesAmong(rows);
        removeGoneRows(places);
        sortRows(places);
        changeRows(places, rows);
        insertNewRows(places, rows);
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
    static constexpr int gone = -1;

    /// For each row held now, its place among the new rows.
    std::vector<int> placesAmong(const QList<Row> &rows) const
    {
        std::vector<int> places(m_rows.size(), gone);
        if constexpr (std::is_null_pointer_v<decltype(keyOf)>) {
            std::iota(places.begin(), places.begin() + std::min(m_rows.size(), rows.size()), 0);
        } else {
            std::multimap<std::decay_t<decltype(std::invoke(keyOf, at(0)))>, int> unpaired;
            for (int place = 0; place < rows.size(); ++place)
                unpaired.emplace(std::invoke(keyOf, rows[place]), place);
            for (int row = 0; row < m_rows.size(); ++row) {
                const auto key = std::invoke(keyOf, at(row));
                const auto found = unpaired.lower_bound(key);
                if (found != unpaired.end() && found->first == key)
                    places[row] = unpaired.extract(found).mapped();
            }
        }
        return places;
    }

    void removeGoneRows(std::vector<int> &places)
    {
        for (int last = rowCount() - 1; last >= 0; --last) {
            if (places[last] != gone)
                continue;
            int first = last;
            while (first > 0 && places[first - 1] == gone)
                --first;
            beginRemoveRows({}, first, last);
            m_rows.remove(first, last - first + 1);
            endRemoveRows();
            last = first;
        }
        std::erase(places, gone);
    }

    void sortRows(std::vector<int> &places)
    {
        if (std::ranges::is_sorted(places))
            return;
        emit layoutAboutToBeChanged({}, VerticalSortHint);
        const std::vector<int> unsorted = places;
        std::ranges::sort(places);
        const auto newRowOf = [&](int row) {
            return int(std::ranges::lower_bound(places, unsorted[row]) - places.begin());
        };
        const QList<Row> old = m_rows;
        for (int row = 0; row < old.size(); ++row)
            m_rows[newRowOf(row)] = old[row];
        const QModelIndexList before = persistentIndexList();
        QModelIndexList after;
        for (const QModelIndex &each : before)
            after << index(newRowOf(each.row()), each.column());
        changePersistentIndexList(before, after);
        emit layoutChanged({}, VerticalSortHint);
    }

    void changeRows(const std::vector<int> &places, const QList<Row> &rows)
    {
        for (int row = 0; row < rowCount(); ++row) {
            if (at(row) == rows[places[row]])
                continue;
            m_rows[row] = rows[places[row]];
            emit dataChanged(index(row, 0), index(row, columnCount() - 1));
        }
    }

    void insertNewRows(const std::vector<int> &places, const QList<Row> &rows)
    {
        int first = 0;
        const auto insertUpTo = [&](int end) {
            if (first < end) {
                beginInsertRows({}, first, end - 1);
                m_rows.insert(first, end - first, rows[first]);
                std::copy(rows.begin() + first, rows.begin() + end, m_rows.begin() + first);
                endInsertRows();
            }
            first = end + 1;
        };
        std::ranges::for_each(places, insertUpTo);
        insertUpTo(int(rows.size()));
    }

    QList<Row> m_rows;
};

} // namespace tf
