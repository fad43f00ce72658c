#pragma once

#include "model/items/history_model.h"

namespace tf {

/// One turn of the history, in words.
struct TurnEntry
{
    struct Line
    {
        std::optional<Seat> seat; ///< Whose orders these are; none for news.
        QString text;

        bool operator==(const Line &) const = default;
    };

    int turn = 0;
    QList<Line> lines; ///< Each seat's orders, and then the news.
    bool isCurrent = false;
    bool isUndone = false;

    QString text() const;
    bool operator==(const TurnEntry &) const = default;
};

/// A history with one row for each turn, for games whose turns are many small actions.
class TurnHistoryModel : public QAbstractListModel
{
    Q_OBJECT

public:
    explicit TurnHistoryModel(const HistoryModel &steps, QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

    /// The turn of the action that led to the position on the board.
    QModelIndex currentIndex() const { return index(rowOf(m_steps.currentIndex().row())); }
    /// The step at which a row's turn ends, or has got to.
    int stepAfter(int row) const { return m_turns[row].end; }

private:
    /// Rows of the steps' model.
    struct Span
    {
        int first = 0;
        int end = 0;
    };

    void addSteps(int first);
    void removeSteps(int first);
    void endLastTurnAt(int step);
    void changeSteps(int first, int last);
    int rowOf(int step) const;
    TurnEntry entryAt(int row) const;

    const HistoryModel &m_steps;
    std::vector<Span> m_turns;
};

} // namespace tf
