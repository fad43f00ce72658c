#pragma once

#include "controllers/table/table.h"
#include "model/match/perspective.h"

namespace tf {

/// A table's game as one viewer may know it. Nothing in its updates, nor their number, depends on
/// the seed or on another seat's secrets until the game is over.
class Feed
{
public:
    Feed(const Table &table, Viewer viewer) : m_table(table), m_perspective(viewer) {}

    Viewer viewer() const { return m_perspective.viewer(); }

    /// Whatever the viewer has yet to learn, which at first is everything.
    std::optional<message::Update> news();
    /// The whole game so far, for one more screen with this viewer.
    message::Update catchUp() const;

    // These are as of the last news.
    int presentStep() const { return m_step; }
    /// The undone ones too.
    int stepCount() const { return m_perspective.stepCount() + m_waitingCount; }
    int cursorAt(int step) const { return m_perspective.cursorAt(match(), step); }
    Frame frameAt(int step) const;

private:
    /// What decides whether there is news, besides the history.
    struct Standing
    {
        qint64 count = 0;
        bool mayAct = false;
        bool hasBegun = false;
        std::optional<int> toMove;
        QList<Seat> seats;
        bool operator==(const Standing &) const = default;
    };

    Standing standing() const;
    std::vector<HistoryEntry> waitingOrders() const;
    Frame present() const;
    const Match &match() const { return *m_table.match(); }

    const Table &m_table;
    Perspective m_perspective;
    qint64 m_stage = -1;
    Standing m_standing;
    int m_waitingCount = 0;
    int m_step = 0;
};

} // namespace tf
