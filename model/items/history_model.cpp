#include "model/items/history_model.h"

#include <algorithm>

namespace tf {

int HistoryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_entries.size());
}

QVariant HistoryModel::data(const QModelIndex &index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    if (role == ValueRole)
        return QVariant::fromValue(lineAt(index.row()));
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
        return {};
    const HistoryLine line = lineAt(index.row());
    return tr("Turn %1, %2: %3")
        .arg(QString::number(line.turn), line.seat.name,
             (line.action + "  " + line.story).trimmed());
}

void HistoryModel::clear()
{
    beginResetModel();
    m_entries.clear();
    m_presentStep = m_shownStep = 0;
    endResetModel();
}

void HistoryModel::setSeats(const QList<Seat> &seats)
{
    if (std::exchange(m_seats, seats) != seats && rowCount() > 0)
        emit dataChanged(index(0), index(rowCount() - 1));
}

void HistoryModel::apply(const HistoryChange &change)
{
    if (change.kept < rowCount()) {
        beginRemoveRows({}, change.kept, rowCount() - 1);
        m_entries.resize(change.kept);
        endRemoveRows();
    }
    if (!change.added.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + int(change.added.size()) - 1);
        if (m_entries.isEmpty())
            m_entries = change.added;
        else
            m_entries << change.added;
        endInsertRows();
    }
}

void HistoryModel::setSteps(int present, int shown)
{
    const auto [first, last] = std::minmax({m_presentStep, m_shownStep, present, shown});
    m_presentStep = present;
    m_shownStep = shown;
    if (first != last && rowCount() > 0)
        emit dataChanged(index(std::max(0, first - 1)), index(std::min(last, rowCount()) - 1));
}

void HistoryModel::setSign(int row, const QString &sign)
{
    m_signs.insert(row, sign);
    if (row < rowCount())
        emit dataChanged(index(row), index(row));
}

void HistoryModel::clearSigns()
{
    if (!std::exchange(m_signs, {}).isEmpty() && rowCount() > 0)
        emit dataChanged(index(0), index(rowCount() - 1));
}

HistoryLine HistoryModel::lineAt(int row) const
{
    const HistoryEntry &entry = m_entries[row];
    QStringList story = entry.events->describe();
    if (entry.isResignation)
        story.prepend(entry.departure());
    return {entry.turn,
            m_seats[entry.seat],
            entry.action + signAt(row),
            withSeatNames(story.join(u' '), m_seats),
            row == m_shownStep - 1,
            row >= m_presentStep};
}

} // namespace tf
