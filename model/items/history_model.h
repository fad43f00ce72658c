#pragma once

#include "model/items/row_model.h"
#include "model/match/match.h"

namespace tf {

/// One action, as far as the viewer may know it.
struct HistoryLine
{
    int cursorAfter = 0;
    int turn = 0;
    Seat seat;
    QString action; ///< Empty when it is secret.
    QString story;
    bool isCurrent = false;
    bool isUndone = false;
};

/// The actions of a match, the undone ones too. Lines are worded only when they are shown.
class HistoryModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

    void clear();
    /// Catches up with the match that it has followed since clear().
    void follow(const Match &match, Viewer viewer, std::optional<int> shownCursor = {});
    /// The line of the action that led to the position on the board.
    QModelIndex currentIndex() const;

    /// How many lines lead to a cursor. Secret actions have none, so this is what a viewer may
    /// count.
    int stepOf(int cursor) const;
    int cursorAt(int step) const { return step > 0 ? m_rows[step - 1].cursorAfter : 0; }

private:
    struct Row
    {
        int cursorAfter = 0;
        Match::Entry entry;
    };

    void dropReplaced(const Match &match);
    void addNew(const Match &match);
    void moveCursors(int cursor, int shownCursor);
    HistoryLine lineAt(int row) const;

    std::vector<Row> m_rows;
    QList<Seat> m_seats;
    Viewer m_viewer = Viewer::bystander();
    quint64 m_lastSerial = 0;
    int m_cursor = 0;
    int m_shownCursor = 0;
};

} // namespace tf
