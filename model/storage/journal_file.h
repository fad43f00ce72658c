#pragma once

#include "model/match/match.h"
#include "model/storage/suffixes.h"

#include <functional>

// The .tfjournal format of an autosave: a whole save on the first line, then a line for each
// change. Appending costs the same however long the game is, and a kill can tear only the last
// line.

namespace tf {

struct Mission;

/// Where an autosaved game came from: a file of the user's, an objective or a network.
struct Origin
{
    QString path;
    bool isSaved = false; ///< The file holds the game as it stands.
    QString digest;       ///< Of what the file held when the game last read or wrote it.

    QString objective;          ///< The id of the objective that it is, if any.
    bool isNetworkGame = false; ///< Its seats are stored as humans', but its result is not rated.
    std::shared_ptr<const Mission> mission; ///< It is stored whole, and never changes.
    bool operator==(const Origin &) const = default;
};

struct JournalContents
{
    Match match;
    Origin origin;
    Warnings warnings; ///< With any, the file holds more than was understood.
};

/// How much of a game a journal holds.
struct JournalEnd
{
    Revision revision;
    Origin origin;
    bool isAssisted = false;
    QList<std::chrono::milliseconds> timeLeft;

    static JournalEnd of(const Match &match, const Origin &origin)
    {
        return {match.revision(), origin, match.isAssisted(), match.timeLeft()};
    }
};

QByteArray encodeJournal(const Match &match, const Origin &origin);
/// The lines to append to a journal of the same match, with the same seats.
QByteArray encodeChanges(const JournalEnd &since, const Match &match, const Origin &origin);

/// Whether the first line is a JSON object, and another begins on the next.
bool isJournal(const QByteArray &bytes);
/// The origin that the last of these lines gives, if it is one.
std::optional<Origin> finalOrigin(const QByteArray &lines);
/// As far as it is intact. Gives up early once `isCancelled` says so.
Expected<JournalContents> decodeJournal(const QByteArray &bytes, const Catalog &catalog,
                                        const std::function<bool()> &isCancelled = {});

} // namespace tf
