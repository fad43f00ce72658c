#pragma once

#include "model/match/match.h"

#include <QFile>
#include <QFileInfo>
#include <QLockFile>

namespace tf {

/// The autosave of one game: a whole save on the first line, and then a line for each change.
/// Appending costs the same however long the game is, and a kill can tear only the last line.
/// While a journal is open, a lock keeps other running copies away from it.
class Journal
{
public:
    /// How the game relates to a file of the user's.
    struct Origin
    {
        QString path;
        bool isSaved = false; ///< The file holds the game as it stands.
        bool operator==(const Origin &) const = default;
    };
    struct Contents
    {
        Match match;
        Origin origin;
    };

    /// Those that no running copy has open, the newest first.
    static QFileInfoList listIdle();
    static QString newPath(const Game &game);
    /// As far as it is intact. Gives up early once `isCancelled` says so.
    static Expected<Contents> read(const QString &path, const Catalog &catalog,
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
    QByteArray changesOf(const Match &match, const Origin &origin) const;
    void remember(const Match &match, const Origin &origin);

    QFile m_file; ///< Open while it is in step with the match.
    QLockFile m_lock;
    Match::Revision m_revision;
    QList<Seat> m_seats;
    Origin m_origin;
    bool m_isAssisted = false;
};

} // namespace tf
