#pragma once

#include "controllers/table/table.h"
#include "model/storage/journal.h"

#include <QDeadlineTimer>

namespace tf {

/// Keeps a journal of a table's game. An action is written before anyone is told of it, and is safe
/// from a power cut a second later or, where guests are told, at once.
class Autosave : public QObject
{
    Q_OBJECT

public:
    /// `origin` says how the game relates to its own file at that moment.
    explicit Autosave(Table &table, std::function<Origin()> origin = [] { return Origin(); });

    /// Goes on with a journal, for the game that starts next.
    void adopt(std::unique_ptr<Journal> journal) { m_journal = std::move(journal); }
    /// Null until there has been something to write.
    Journal *journal() const { return m_journal.get(); }
    /// Leaves the journal as it is for a later day, and begins another at the next change.
    void setAside();
    /// Lets go of the journal, and deletes it unless it is wanted and still needed.
    void release(bool isWanted);
    /// Keeps the finished game's journal, even once the game is left, until this gives the word.
    [[nodiscard]] std::function<void()> holdUntilStored();

    /// Writes now, with the clocks, even right after a failure.
    void write();
    /// Whether the game would be missed: it is under way, or its result has yet to reach the
    /// profile or a guest.
    bool isNeeded() const { return isUnfinished() || isHeld(); }
    /// Why the game is not on disk as it stands; empty while it is.
    const QString &problem() const { return m_problem; }

signals:
    void problemChanged(const QString &problem);

private:
    struct Hold
    {
        bool isStored = false;
        std::unique_ptr<Journal> journal; ///< Once the game has been left.
    };

    bool isUnfinished() const;
    bool isHeld() const { return m_hold && !m_hold->isStored; }
    void openJournal();
    void writeIfDue();
    void noteIfFailed(const Status &status);
    void setProblem(const QString &problem);

    Table &m_table;
    std::function<Origin()> m_origin;
    std::unique_ptr<Journal> m_journal;
    std::shared_ptr<Hold> m_hold;
    Revision m_written;
    QString m_problem;
    Alarm m_watch;
    QDeadlineTimer m_nextAttempt;
};

} // namespace tf
