#include "model/items/history_model.h"

#include <algorithm>

namespace tf {

int HistoryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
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
    m_rows.clear();
    m_lastSerial = 0;
    m_cursor = m_shownCursor = 0;
    endResetModel();
}

void HistoryModel::follow(const Match &match, Viewer viewer, std::optional<int> shownCursor)
{
    if (viewer != m_viewer)
        clear();
    m_viewer = viewer;
    m_seats = match.setup().seats;
    dropReplaced(match);
    addNew(match);
    moveCursors(match.cursor(), shownCursor.value_or(match.cursor()));
}

QModelIndex HistoryModel::currentIndex() const
{
    return index(stepOf(m_shownCursor) - 1);
}

int HistoryModel::stepOf(int cursor) const
{
    return int(std::ranges::upper_bound(m_rows, cursor, {}, &Row::cursorAfter) - m_rows.begin());
}

void HistoryModel::dropReplaced(const Match &match)
{
    const auto firstReplaced = std::ranges::partition_point(m_rows, [&](const Row &row) {
        return row.cursorAfter <= match.length()
               && match.entries()[row.cursorAfter - 1].serial == row.entry.serial;
    });
    if (firstReplaced == m_rows.end())
        return;
    beginRemoveRows({}, int(firstReplaced - m_rows.begin()), rowCount() - 1);
    m_rows.erase(firstReplaced, m_rows.end());
    endRemoveRows();
}

void HistoryModel::addNew(const Match &match)
{
    const auto &entries = match.entries();
    std::vector<Row> added;
    for (auto entry = std::ranges::upper_bound(entries, m_lastSerial, {}, &Match::Entry::serial);
         entry != entries.end(); ++entry) {
        m_lastSerial = entry->serial;
        // Even an empty line would give away how many secret actions there were.
        if (entry->isNoticedBy(m_viewer))
            added.push_back({int(entry - entries.begin()) + 1, *entry});
    }
    if (added.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + int(added.size()) - 1);
    m_rows.insert(m_rows.end(), added.begin(), added.end());
    endInsertRows();
}

void HistoryModel::moveCursors(int cursor, int shownCursor)
{
    const auto [first, last] =
        std::minmax({stepOf(m_cursor), stepOf(m_shownCursor), stepOf(cursor), stepOf(shownCursor)});
    m_cursor = cursor;
    m_shownCursor = shownCursor;
    if (first != last)
        emit dataChanged(index(std::max(0, first - 1)), index(last - 1));
}

HistoryLine HistoryModel::lineAt(int row) const
{
    const auto &[cursorAfter, entry] = m_rows[row];
    const Seat &seat = m_seats[entry.seat];
    QStringList story = entry.played.events->seenBy(m_viewer)->describe();
    if (entry.isResignation)
        story.prepend(tr("%1 resigns.").arg(seatToken(entry.seat)));
    return {cursorAfter,
            entry.turn,
            seat,
            entry.isReadableBy(m_viewer) && !entry.isResignation ? entry.played.action : QString(),
            withSeatNames(story.join(u' '), m_seats),
            row == currentIndex().row(),
            cursorAfter > m_cursor};
}

} // namespace tf
