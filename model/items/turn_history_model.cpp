#include "model/items/turn_history_model.h"

#include <algorithm>
#include <map>

namespace tf {

QString TurnEntry::text() const
{
    QStringList parts{TurnHistoryModel::tr("Turn %1").arg(turn)};
    for (const Line &line : lines)
        parts << (line.seat ? line.seat->name + ": " + line.text : line.text);
    return parts.join(u'\n');
}

TurnHistoryModel::TurnHistoryModel(const HistoryModel &steps, QObject *parent)
    : QAbstractListModel(parent), m_steps(steps)
{
    connect(&steps, &HistoryModel::rowsInserted, this,
            [this](const QModelIndex &, int first) { addSteps(first); });
    connect(&steps, &HistoryModel::rowsAboutToBeRemoved, this,
            [this](const QModelIndex &, int first) { removeSteps(first); });
    connect(&steps, &HistoryModel::modelAboutToBeReset, this, [this] { removeSteps(0); });
    connect(&steps, &HistoryModel::dataChanged, this,
            [this](const QModelIndex &first, const QModelIndex &last) {
                changeSteps(first.row(), last.row());
            });
    addSteps(0);
}

int TurnHistoryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_turns.size());
}

QVariant TurnHistoryModel::data(const QModelIndex &index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    if (role == ValueRole)
        return QVariant::fromValue(entryAt(index.row()));
    if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)
        return entryAt(index.row()).text();
    return {};
}

/// Steps come and go only at the end.
void TurnHistoryModel::addSteps(int first)
{
    const auto entries = m_steps.entriesUpTo(m_steps.rowCount());
    std::vector<Span> added;
    for (int step = first; step < std::ssize(entries); ++step) {
        if (step == 0 || entries[step].turn != entries[step - 1].turn)
            added.push_back({step, step});
        if (!added.empty())
            ++added.back().end;
    }
    endLastTurnAt(added.empty() ? m_steps.rowCount() : added.front().first);
    if (added.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + int(added.size()) - 1);
    m_turns.insert(m_turns.end(), added.begin(), added.end());
    endInsertRows();
}

void TurnHistoryModel::removeSteps(int first)
{
    if (const int kept = rowOf(first - 1) + 1; kept < rowCount()) {
        beginRemoveRows({}, kept, rowCount() - 1);
        m_turns.resize(kept);
        endRemoveRows();
    }
    endLastTurnAt(first);
}

void TurnHistoryModel::endLastTurnAt(int step)
{
    if (!m_turns.empty() && std::exchange(m_turns.back().end, step) != step)
        changeSteps(step - 1, step - 1);
}

void TurnHistoryModel::changeSteps(int first, int last)
{
    emit dataChanged(index(rowOf(first)), index(rowOf(last)));
}

int TurnHistoryModel::rowOf(int step) const
{
    return int(std::ranges::upper_bound(m_turns, step, {}, &Span::first) - m_turns.begin()) - 1;
}

TurnEntry TurnHistoryModel::entryAt(int row) const
{
    const auto steps = m_steps.entriesUpTo(stepAfter(row)).subspan(m_turns[row].first);
    std::map<int, QStringList> orders;
    QStringList news;
    for (int number = m_turns[row].first; const HistoryEntry &step : steps) {
        if (step.isResignation)
            news << step.departure();
        for (const Brief &brief : step.events->briefs())
            (brief.seat ? orders[*brief.seat] : news) << brief.text;
        if (const QString sign = m_steps.signAt(number++); !sign.isEmpty()) {
            QStringList &texts = orders[step.seat];
            // Ending a turn has no words of its own.
            const bool isOrder = std::ranges::any_of(
                step.events->briefs(), [&](const Brief &brief) { return brief.seat == step.seat; });
            texts << (isOrder ? texts.takeLast() : step.action) + sign;
        }
    }
    TurnEntry entry{.turn = steps.front().turn,
                    .isCurrent = row == currentIndex().row(),
                    .isUndone = m_turns[row].first >= m_steps.presentStep()};
    for (const auto &[seat, texts] : orders)
        entry.lines << TurnEntry::Line{m_steps.seats()[seat], texts.join(", ")};
    for (const QString &text : std::as_const(news))
        entry.lines << TurnEntry::Line{std::nullopt, withSeatNames(text, m_steps.seats())};
    return entry;
}

} // namespace tf
