#pragma once

#include "controllers/play/journal.h"
#include "controllers/play/local_game.h"

#include <QDeadlineTimer>

namespace tf {

/// Keeps a journal of the open game until it is finished. An action is on disk before it is shown.
class Autosave : public QObject
{
    Q_OBJECT

public:
    /// `origin` says how the game relates to its own file at that moment.
    Autosave(LocalGame &game, std::function<Origin()> origin);

    /// Goes on with a claimed journal, for the game that starts next.
    void adopt(std::unique_ptr<Journal> journal) { m_journal = std::move(journal); }
    /// Leaves the journal as it is for a later day, and begins another at the next change.
    void setAside() { m_journal.reset(); }
    /// Lets go of the journal, and deletes it unless it is wanted and holds unfinished play.
    void release(bool isWanted);
    /// Writes now, even soon after a failure.
    void write();

    /// Whether the game has begun, is not over, and is no tutorial.
    bool isNeeded() const;
    bool isFailing() const { return m_isFailing; }

signals:
    /// Sent once, until autosaving has worked again.
    void failed(const QString &message);

private:
    LocalGame &m_game;
    std::function<Origin()> m_origin;
    std::unique_ptr<Journal> m_journal;
    bool m_isFailing = false;
    QDeadlineTimer m_nextAttempt;
};

} // namespace tf
