#include "model/storage/journal_file.h"

#include "model/core/json.h"
#include "model/core/text.h"
#include "model/storage/save_file.h"

#include <QIODevice>

#include <algorithm>

namespace tf {

namespace {

QByteArray journalLine(const QJsonObject &change)
{
    return jsonText(change) + '\n';
}

/// False for a line that is torn or makes no sense.
bool applyChange(const QByteArray &line, JournalContents &contents)
{
    const auto object = parseJsonObject(line);
    if (!object)
        return false;
    auto &[match, origin] = contents;
    JsonFields change(*object);
    const int cursor = int(change.integer("cursor", 0, match.length(), match.cursor()));
    const QString action = change.text("play", QString());
    const bool isAssisted = change.flag("assisted", false);
    const Origin newOrigin{change.text("file", origin.path), change.flag("saved", false)};
    if (!change.status())
        return false;
    origin = newOrigin;
    if (isAssisted)
        match.markAssisted();
    match.seek(cursor);
    return action.isEmpty() || match.replay(action);
}

} // namespace

QByteArray encodeJournal(const Match &match, const Origin &origin)
{
    return encodeMatch(match).replace('\n', "") + '\n' + encodeOrigin(origin);
}

QByteArray encodeChanges(const JournalEnd &since, const Match &match, const Origin &origin)
{
    QByteArray lines;
    int cursor = since.revision.cursor;
    const auto &entries = match.entries();
    for (auto entry = std::ranges::upper_bound(entries, since.revision.lastSerial, {},
                                               &Match::Entry::serial);
         entry != entries.end(); ++entry) {
        cursor = int(entry - entries.begin());
        lines += journalLine({{"cursor", cursor++}, {"play", entry->played.action}});
    }
    if (cursor != match.cursor())
        lines += journalLine({{"cursor", match.cursor()}});
    if (match.isAssisted() != since.isAssisted)
        lines += journalLine({{"assisted", true}});
    return origin == since.origin ? lines : lines + encodeOrigin(origin);
}

QByteArray encodeOrigin(const Origin &origin)
{
    return journalLine({{"file", origin.path}, {"saved", origin.isSaved}});
}

Expected<JournalContents> decodeJournal(QIODevice &lines, const Catalog &catalog,
                                        const std::function<bool()> &isCancelled)
{
    auto match = decodeMatch(lines.readLine(), catalog, isCancelled);
    if (!match)
        return match.error();
    JournalContents contents{std::move(*match)};
    while (!lines.atEnd() && applyChange(lines.readLine(), contents)) {
        if (isCancelled && isCancelled())
            return Error{Tr::tr("cancelled")};
    }
    return contents;
}

} // namespace tf
