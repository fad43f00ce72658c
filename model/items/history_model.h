#pragma once

#include "model/core/seat.h"
#include "model/items/row_model.h"
#include "model/match/history.h"

#include <QHash>

#include <span>

namespace tf {

/// One step of the history, in words.
struct HistoryLine
{
    int turn = 0;
    Seat seat;
    QString action; ///< Empty when it is secret.
    QString story;
    bool isCurrent = false;
    bool isUndone = false;

    bool operator==(const HistoryLine &) const = default;
};

/// One viewer's history, undone actions too. Lines are worded only when they are shown.
class HistoryModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

    void clear();
    void setSeats(const QList<Seat> &seats);
    void apply(const HistoryChange &change);
    /// Where the game stands, and what is on the board.
    void setSteps(int present, int shown);
    /// A review's mark after the action of a line, such as "??".
    void setSign(int row, const QString &sign);
    void clearSigns();
    QString signAt(int row) const { return m_signs.value(row); }

    /// The line of the action that led to the position on the board.
    QModelIndex currentIndex() const { return index(m_shownStep - 1); }
    const QList<Seat> &seats() const { return m_seats; }
    int presentStep() const { return m_presentStep; }
    std::span<const HistoryEntry> entriesUpTo(int step) const
    {
        return std::span(m_entries).first(std::min(step, rowCount()));
    }

private:
    HistoryLine lineAt(int row) const;

    QList<HistoryEntry> m_entries;
    QList<Seat> m_seats;
    QHash<int, QString> m_signs;
    int m_presentStep = 0;
    int m_shownStep = 0;
};

} // namespace tf
