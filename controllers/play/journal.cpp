#include "controllers/play/journal.h"

#include "controllers/library/folders.h"
#include "model/core/json.h"
#include "model/core/seed.h"
#include "model/core/text.h"
#include "model/storage/files.h"
#include "model/storage/save_file.h"

namespace tf {
namespace {

QDir journalFolder()
{
    return dataFolder("autosave");
}

QString lockPathOf(const QString &path)
{
    return path + ".lock";
}

QByteArray journalLine(const QJsonObject &change)
{
    return jsonText(change) + '\n';
}

QByteArray originLine(const Journal::Origin &origin)
{
    return journalLine({{"file", origin.path}, {"saved", origin.isSaved}});
}

/// False for a line that is torn or makes no sense.
bool applyChange(const QByteArray &line, Journal::Contents &contents)
{
    const auto object = parseJsonObject(line);
    if (!object)
        return false;
    auto &[match, origin] = contents;
    JsonFields change(*object);
    const int cursor = int(change.integer("cursor", 0, match.length(), match.cursor()));
    const QString action = change.text("play", QString());
    const bool isAssisted = change.flag("assisted", false);
    const Journal::Origin newOrigin{change.text("file", origin.path), change.flag("saved", false)};
    if (!change.status())
        return false;
    origin = newOrigin;
    if (isAssisted)
        match.markAssisted();
    match.seek(cursor);
    return action.isEmpty() || match.replay(action);
}

} // namespace

QFileInfoList Journal::listIdle()
{
    QFileInfoList files = journalFolder().entryInfoList({"*.tfjournal"}, QDir::Files, QDir::Time);
    files.removeIf([](const QFileInfo &file) {
        return QFile::exists(lockPathOf(file.filePath())) && !Journal(file.filePath()).claim();
    });
    return files;
}

QString Journal::newPath(const Game &game)
{
    return journalFolder().filePath(
        QString("%1-%2.tfjournal").arg(game.id).arg(freshSeed(), 16, 16, QChar(u'0')));
}

Expected<Journal::Contents> Journal::read(const QString &path, const Catalog &catalog,
                                          const std::function<bool()> &isCancelled)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    auto match = decodeMatch(file.readLine(), catalog, isCancelled);
    if (!match)
        return match.error();
    Contents contents{std::move(*match)};
    while (!file.atEnd() && applyChange(file.readLine(), contents)) {
        if (isCancelled && isCancelled())
            return Error{Tr::tr("cancelled")};
    }
    return contents;
}

void Journal::removeCopiesOf(const QString &savePath, const Match &match)
{
    const QByteArray ending = originLine({savePath, true});
    for (const QFileInfo &info : listIdle()) {
        QFile file(info.filePath());
        if (!file.open(QIODevice::ReadOnly)
            || !file.seek(std::max<qint64>(0, file.size() - ending.size()))
            || file.readAll() != ending)
            continue;
        // The file may have been saved over since.
        const Catalog thisGameAlone{{match.game()}};
        const auto kept = read(info.filePath(), thisGameAlone);
        if (kept && encodeMatch(kept->match) == encodeMatch(match)) {
            [[maybe_unused]] const Status removed = Journal(info.filePath()).remove();
        }
    }
}

Journal::Journal(const QString &path) : m_file(path), m_lock(lockPathOf(path))
{
    m_lock.setStaleLockTime(0); // A lock is stale when its process is gone, and not by age.
}

Status Journal::claim()
{
    if (m_lock.isLocked())
        return {};
    if (Status made = makeFolder(journalFolder()); !made)
        return made;
    if (m_lock.tryLock())
        return {};
    // A kill just as a lock is made leaves it empty, naming no process that could be found gone.
    if (!m_lock.getLockInfo(nullptr, nullptr, nullptr) && m_lock.removeStaleLockFile()
        && m_lock.tryLock())
        return {};
    if (m_lock.error() == QLockFile::LockFailedError)
        return Error{Tr::tr("that game is open in another window")};
    return Error{Tr::tr("cannot write in %1").arg(journalFolder().path())};
}

Status Journal::follow(const Match &match, const Origin &origin)
{
    if (!m_file.isOpen() || match.setup().seats != m_seats)
        return rewrite(match, origin);
    if (const Status written = writeAll(m_file, changesOf(match, origin)); !written) {
        m_file.close();
        return written.error().at(path());
    }
    remember(match, origin);
    return {};
}

Status Journal::remove()
{
    if (Status claimed = claim(); !claimed)
        return claimed;
    if (m_file.exists() && !m_file.remove())
        return Error{m_file.errorString()}.at(path());
    return {};
}

Status Journal::rewrite(const Match &match, const Origin &origin)
{
    m_file.close();
    if (Status claimed = claim(); !claimed)
        return claimed;
    // Unlike a save, it may have any size: it is the only copy that a game too long to save has.
    const QByteArray bytes = encodeMatch(match).replace('\n', "") + '\n' + originLine(origin);
    if (const Status replaced = replaceFile(path(), bytes); !replaced)
        return replaced.error().at(path());
    if (!m_file.open(QIODevice::Append | QIODevice::Unbuffered))
        return Error{m_file.errorString()}.at(path());
    remember(match, origin);
    return {};
}

QByteArray Journal::changesOf(const Match &match, const Origin &origin) const
{
    QByteArray lines;
    int cursor = m_revision.cursor;
    const auto &entries = match.entries();
    for (auto entry =
             std::ranges::upper_bound(entries, m_revision.lastSerial, {}, &Match::Entry::serial);
         entry != entries.end(); ++entry) {
        cursor = int(entry - entries.begin());
        lines += journalLine({{"cursor", cursor++}, {"play", entry->played.action}});
    }
    if (cursor != match.cursor())
        lines += journalLine({{"cursor", match.cursor()}});
    if (match.isAssisted() != m_isAssisted)
        lines += journalLine({{"assisted", true}});
    return origin == m_origin ? lines : lines + originLine(origin);
}

void Journal::remember(const Match &match, const Origin &origin)
{
    m_revision = match.revision();
    m_seats = match.setup().seats;
    m_origin = origin;
    m_isAssisted = match.isAssisted();
}

} // namespace tf
