#pragma once

#include "model/storage/journal_file.h"

#include <QFile>
#include <QFileInfo>
#include <QLockFile>

namespace tf {

/// The autosave file of one game. While it is open, a lock keeps other running copies away.
class Journal
{
public:
    /// Those that no running copy has open, the newest first.
    static QFileInfoList listIdle();
    static QString newPath(const Game &game);
    /// As far as it is intact. Gives up early once `isCancelled` says so.
    static Expected<JournalContents> read(const QString &path, const Catalog &catalog,
                                          const std::function<bool()> &isCancelled = {});
    /// Deletes the idle ones that hold nothing but the match that this file does.
    static void removeCopiesOf(const QString &savePath, const Match &match);

    explicit Journal(const QString &path);

    QString path() const { return m_file.fileName(); }
    /// Fails if another running copy has it.
    Status claim();
    /// Brings the file up to date. It must be given the same match every time.
    Status follow(const Match &match, const Origin &origin);
    Status remove();

private:
    Status rewrite(const Match &match, const Origin &origin);
    void remember(const Match &match, const Origin &origin);

    QFile m_file; ///< Open while it is in step with the match.
    QLockFile m_lock;
    JournalEnd m_end;
    QList<Seat> m_seats;
};

} // namespace tf
