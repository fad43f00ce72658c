#pragma once

#include "model/storage/journal_file.h"

#include <QFile>
#include <QFileInfo>
#include <QLockFile>

#include <future>

namespace tf {

/// The file that one game is kept in as it is played: an autosave, or a file that a host was given.
/// It holds the game's secrets, so only its owner may read it. While it is open, a lock keeps other
/// running copies away.
class Journal
{
public:
    /// Those that no running copy has open, the newest first.
    static QFileInfoList listIdle();
    static bool isInFolder(const QString &path);
    /// With no name, one that no other game has.
    static QString newPath(const Game &game, const QString &name = {});
    /// One for a new attempt.
    static QString newPath(const Mission &mission);
    /// The latest that is unfinished or, if the mission allows only one, any.
    static std::optional<QString> attemptAt(const Mission &mission);
    /// As far as it is intact. Gives up early once `isCancelled` says so.
    static Expected<JournalContents> read(const QString &path, const Catalog &catalog,
                                          const std::function<bool()> &isCancelled = {});
    /// Deletes the idle ones that hold nothing but the match that this file does.
    static void removeCopiesOf(const QString &savePath, const Match &match);

    explicit Journal(const QString &path);

    QString path() const { return m_file.fileName(); }
    bool isAutosave() const;
    /// Takes the lock if it can. True if that fails only because a running copy holds it.
    bool isOpenElsewhere();
    /// False once the file has been deleted or changed from outside, or a write has failed.
    bool isIntact() const;
    /// Brings the file up to date. It must be given the same match every time.
    Status follow(const Match &match, const Origin &origin);
    /// Makes what has been written safe from a power cut.
    Status sync();
    /// The same without waiting for the disk. A failure is told by the next call.
    Status syncInBackground();
    /// Leaves a plain save in the file. One that is not an autosave becomes so when its game ends.
    Status compact(const Match &match);
    Status remove();

private:
    Status claim();
    Status finishSync();
    Status checkSync(const Status &synced);
    void close();
    bool needsRewrite(const Match &match) const;
    Status rewrite(const Match &match, const Origin &origin);
    void remember(const Match &match, const Origin &origin);

    QFile m_file; ///< Open while it is in step with the match.
    QLockFile m_lock;
    qint64 m_size = 0;
    qint64 m_rewrittenSize = 0;
    bool m_isSynced = true; ///< Or is being so.
    std::future<Status> m_syncing;
    JournalEnd m_end;
    QList<Seat> m_seats;
};

} // namespace tf
