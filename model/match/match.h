#pragma once

#include "model/match/frame.h"
#include "model/match/revision.h"
#include "model/match/setup.h"

#include <vector>

namespace tf {

/// One game from its start: a setup, every action so far, and a cursor that undo and redo move.
class Match
{
public:
    struct Entry
    {
        Played played;
        int seat = 0;
        int turn = 0;
        bool wasForced = false;
        bool isResignation = false;
        bool isOnTime = false; ///< A resignation that the clock made.
        QString forfeit; ///< The cause of a resignation that a failing program was made to give.

        quint64 serial = 0; ///< Rises with every action played, so none is ever reused.

        bool isReadableBy(Viewer viewer) const;
        /// Whether the viewer learns that anything happened at all.
        bool isNoticedBy(Viewer viewer) const;
    };

    explicit Match(Setup setup);

    /// An independent match, such as another thread can read.
    [[nodiscard]] Match copy() const;

    const Setup &setup() const { return m_setup; }
    const Game &game() const { return *m_setup.game; }
    int seatCount() const { return int(m_setup.seats.size()); }
    bool hasSecrets() const { return m_hasSecrets; }

    void setSeat(int seat, const Seat &taker);
    void setPlayer(int seat, const Player &player);
    /// By seat, as the clocks were last read. Empty in a game without any.
    const QList<std::chrono::milliseconds> &timeLeft() const { return m_timeLeft; }
    void setTimeLeft(const QList<std::chrono::milliseconds> &times) { m_timeLeft = times; }
    /// Whether a human has had a hint or taken an action back.
    bool isAssisted() const { return m_isAssisted; }
    void markAssisted() { m_isAssisted = true; }

    std::optional<Outcome> outcome() const;

    /// The seat to move, until the game is over.
    std::optional<int> toMove() const { return m_toMove; }
    int turn() const { return m_position->turn(); }
    bool isIn(int seat) const { return m_position->isIn(seat); }
    /// The seats that humans play and that are still in.
    QList<int> humansInPlay() const;
    std::optional<QString> forcedAction() const;
    /// Once the game is over, every viewer sees everything.
    std::shared_ptr<const SeatView> view(Viewer viewer) const;
    /// The position after so many entries, with no step and nobody invited to act. The cursor stays
    /// put.
    Frame frameAt(int cursor, Viewer viewer) const;

    /// What the viewer knew then, even if the game has since ended.
    std::shared_ptr<const SeatView> viewAt(int cursor, Viewer viewer) const
    {
        return positionAt(cursor)->view(viewer);
    }
    /// The action in its standard form, if it was legal after so many entries.
    Expected<QString> tryAt(int cursor, const QString &text) const;
    /// The whole truth about the position after so many entries, as a start.
    QJsonObject startAt(int cursor) const { return startJson(*positionAt(cursor)); }

    /// Plays for the seat to move, dropping any undone actions. A refusal changes nothing.
    Status play(const QString &text);
    /// Resigns for any seat that is still in, also out of turn.
    Status resign(int seat) { return giveUp(seat, false); }
    Status timeOut(int seat) { return giveUp(seat, true); }
    /// Records that the resignation at this place among the entries was not the seat's own wish.
    Status markForfeit(int entry, const QString &cause);
    /// Plays an action from a save, where a seat may have resigned out of turn or run out of time.
    Status replay(const QString &text);

    const std::vector<Entry> &entries() const { return m_entries; }
    /// The entry that led to the position, if any.
    const Entry *lastEntry() const { return m_cursor > 0 ? &m_entries[m_cursor - 1] : nullptr; }
    /// Whether the seat to move also played the last action.
    bool isMidTurn() const { return lastEntry() && lastEntry()->seat == toMove(); }
    int length() const { return int(m_entries.size()); }
    /// How many of the entries the position has been through.
    int cursor() const { return m_cursor; }
    void seek(int cursor);
    /// Forgets the actions that have been undone.
    void dropUndone();
    Revision revision() const;

private:
    friend class OrderBook;

    Match(Setup setup, bool hasSecrets, std::unique_ptr<Position> position);

    Status giveUp(int seat, bool isOnTime);
    std::unique_ptr<Position> positionAt(int cursor) const;
    std::optional<Outcome> outcomeOf(const Position &position, int cursor) const;
    std::shared_ptr<const Events> lastNoticed(int cursor, Viewer viewer) const;
    void advance(Position &position, int from, int to) const;
    void append(Entry entry);
    void keepCheckpoint();
    std::optional<int> askWhoMoves() const;

    Setup m_setup;
    bool m_hasSecrets = m_setup.hasSecrets(); ///< Kept, as asking the game reads every option.
    std::unique_ptr<Position> m_position;
    std::optional<int> m_toMove = askWhoMoves(); ///< Kept, as it is wanted many times an action.
    std::vector<Entry> m_entries;
    int m_cursor = 0;
    quint64 m_lastSerial = 0;
    bool m_isAssisted = false;
    QList<std::chrono::milliseconds> m_timeLeft;
    /// The position after every m_spacing entries, so that seeking replays only a few.
    std::vector<std::shared_ptr<const Position>> m_checkpoints;
    int m_spacing = 32;
};

} // namespace tf
