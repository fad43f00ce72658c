#pragma once

#include "controllers/table/local_game.h"
#include "model/storage/journal.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace tf {

/// Keeps a journal of the open game until it is finished. An action is on disk before it is shown.
class Autosave : public QObject
{
    Q_OBJECT

public:
    /// `origin` says how the game relates to its own file at that moment.
    Autosave(LocalGame &game, std::function<Origin()> origin);

    /// Goes on with a journal, for the game that starts next.
    void adopt(std::unique_ptr<Journal> journal) { m_journal = std::move(journal); }
    /// Leaves the journal as it is for a later day, and begins another at the next change.
    void setAside() { m_journal.reset(); }
    /// Lets go of the journal, and deletes it unless it is wanted and holds unfinished play.
    void release(bool isWanted);
    /// Writes now, even right after a failure.
    void write();

    /// Whether the game has begun or was set up, is not over, and is no tutorial or puzzle.
    bool isNeeded() const;
    /// Why the game is not on disk as it stands; empty while it is.
    const QString &problem() const { return m_problem; }

signals:
    void problemChanged(const QString &problem);

private:
    void writeIfDue();
    void setProblem(const QString &problem);

    LocalGame &m_game;
    std::function<Origin()> m_origin;
    std::unique_ptr<Journal> m_journal;
    QString m_problem;
    QTimer m_watch;
    QDeadlineTimer m_nextAttempt;
};

} // namespace tf
