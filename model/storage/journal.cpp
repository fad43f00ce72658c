#include "model/storage/journal.h"

#include "model/base/seed.h"
#include "model/base/text.h"
#include "model/match/attempt.h"
#include "model/platform/disk.h"
#include "model/storage/files.h"
#include "model/storage/folders.h"
#include "model/storage/save_file.h"

#include <utility>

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

QString attemptPrefix(const Mission &mission)
{
    return QString("mission-%1-").arg(mission.id);
}

/// Covers the autosaves that were written before each had permissions of its own.
void hideJournalFolder()
{
    QFile::setPermissions(journalFolder().path(),
                          QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

} // namespace

QFileInfoList Journal::listIdle()
{
    if (journalFolder().exists())
        hideJournalFolder();
    QFileInfoList files =
        journalFolder().entryInfoList({"*." + journalSuffix}, QDir::Files, QDir::Time);
    files.removeIf([](const QFileInfo &file) {
        return QFile::exists(lockPathOf(file.filePath()))
               && Journal(file.filePath()).isOpenElsewhere();
    });
    return files;
}

bool Journal::isInFolder(const QString &path)
{
    const QFileInfo file(path);
    return file.suffix() == journalSuffix && file.isFile() && file.absoluteDir() == journalFolder();
}

QString Journal::newPath(const Game &game, const QString &name)
{
    const QString unique = QString::number(freshSeed(), 16).rightJustified(16, u'0');
    return journalFolder().filePath(
        QString("%1-%2.%3").arg(game.id, name.isEmpty() ? unique : name, journalSuffix));
}

QString Journal::newPath(const Mission &mission)
{
    return newPath(*mission.game, attemptPrefix(mission) + QString::number(freshSeed(), 16));
}

std::optional<QString> Journal::attemptAt(const Mission &mission)
{
    const Catalog thisGameAlone{{*mission.game}};
    const QString pattern =
        QString("%1-%2*.%3").arg(mission.game->id, attemptPrefix(mission), journalSuffix);
    for (const QFileInfo &file :
         journalFolder().entryInfoList({pattern}, QDir::Files, QDir::Time)) {
        const auto kept = read(file.filePath(), thisGameAlone);
        const Mission *its = kept ? kept->origin.mission.get() : nullptr;
        if (its && its->id == mission.id && its->goal == mission.goal
            && isAttemptAt(mission, kept->match)
            && (mission.isFinal
                || judgeAttempt(mission, kept->match).verdict.state == Verdict::State::Open))
            return file.filePath();
    }
    return std::nullopt;
}

Expected<JournalContents> Journal::read(const QString &path, const Catalog &catalog,
                                        const std::function<bool()> &isCancelled)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    return decodeJournal(file.readAll(), catalog, isCancelled);
}

void Journal::removeCopiesOf(const QString &savePath, const Match &match)
{
    constexpr qint64 longestOriginLine = 1 << 15;
    for (const QFileInfo &info : listIdle()) {
        QFile file(info.filePath());
        if (!file.open(QIODevice::ReadOnly)
            || !file.seek(std::max<qint64>(0, file.size() - longestOriginLine)))
            continue;
        const auto origin = finalOrigin(file.readAll());
        file.close(); // Windows cannot remove a file that is open.
        if (!origin || origin->path != savePath || !origin->isSaved || !origin->objective.isEmpty())
            continue;
        // The file may have been saved over since.
        const Catalog thisGameAlone{{match.game()}};
        const auto kept = read(info.filePath(), thisGameAlone);
        if (kept && kept->warnings.isEmpty() && encodeMatch(kept->match) == encodeMatch(match)) {
            [[maybe_unused]] const Status removed = Journal(info.filePath()).remove();
        }
    }
}

Journal::Journal(const QString &path) : m_file(path), m_lock(lockPathOf(path))
{
    m_lock.setStaleLockTime(0); // A lock is stale when its process is gone, and not by age.
}

bool Journal::isAutosave() const
{
    return QFileInfo(path()).absoluteDir() == journalFolder();
}

bool Journal::isOpenElsewhere()
{
    return !claim() && m_lock.error() == QLockFile::LockFailedError;
}

bool Journal::isIntact() const
{
    return m_file.isOpen() && QFileInfo(path()).size() == m_size;
}

Status Journal::claim()
{
    if (m_lock.isLocked() && QFile::exists(m_lock.fileName()))
        return {};
    m_lock.unlock();
    const QDir folder = QFileInfo(path()).absoluteDir();
    if (Status made = isAutosave() ? makeFolder(folder) : Status(); !made)
        return made;
    // Qt cannot judge a lock that is empty or has another host's name in it, but it removes none
    // that a living process holds.
    if (m_lock.tryLock() || (m_lock.removeStaleLockFile() && m_lock.tryLock()))
        return {};
    if (m_lock.error() == QLockFile::LockFailedError)
        return Error{Tr::tr("that game is open in another window")};
    return Error{Tr::tr("cannot write in %1; its disk may be full").arg(folder.path())};
}

Status Journal::follow(const Match &match, const Origin &origin)
{
    if (!match.toMove() && !isAutosave())
        return compact(match);
    if (needsRewrite(match))
        return rewrite(match, origin);
    if (const Status written = writeAll(m_file, encodeChanges(m_end, match, origin)); !written) {
        m_file.close();
        return written.error().at(path());
    }
    m_isSynced &= m_file.pos() == m_size;
    remember(match, origin);
    return {};
}

Status Journal::sync()
{
    if (Status earlier = finishSync(); !earlier)
        return earlier;
    if (std::exchange(m_isSynced, true) || !m_file.isOpen())
        return {};
    return checkSync(syncToDisk(m_file));
}

Status Journal::syncInBackground()
{
    if (m_syncing.valid()
        && m_syncing.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return {};
    if (Status earlier = finishSync(); !earlier)
        return earlier;
    if (std::exchange(m_isSynced, true) || !m_file.isOpen())
        return {};
    m_syncing = std::async(std::launch::async, [path = path()] {
        QFile file(path);
        if (file.open(QIODevice::Append | QIODevice::ExistingOnly))
            return syncToDisk(file);
        // One that has been deleted is written anew in any case.
        return file.exists() ? Status(Error{file.errorString()}) : Status();
    });
    return {};
}

Status Journal::finishSync()
{
    return m_syncing.valid() ? checkSync(m_syncing.get()) : Status();
}

Status Journal::checkSync(const Status &synced)
{
    if (synced)
        return {};
    m_file.close();
    return synced.error().at(path());
}

/// Windows can neither replace nor remove a file while a sync has it open.
void Journal::close()
{
    [[maybe_unused]] const Status synced = finishSync();
    m_file.close();
}

Status Journal::compact(const Match &match)
{
    close();
    const Status replaced = replacePrivateFile(path(), encodeMatch(match));
    return replaced ? replaced : replaced.error().at(path());
}

Status Journal::remove()
{
    // Not any failure to lock: on a full disk, this is how to make room.
    if (isOpenElsewhere())
        return claim();
    close();
    if (m_file.exists() && !m_file.remove())
        return Error{m_file.errorString()}.at(path());
    return {};
}

/// Lines cannot tell new seats or a forfeit's cause, and the clocks' would pile up for ever.
bool Journal::needsRewrite(const Match &match) const
{
    constexpr qint64 slack = 1 << 20;
    const bool hasNewForfeit = match.revision() != m_end.revision && match.lastEntry()
                               && !match.lastEntry()->forfeit.isEmpty();
    return !isIntact() || match.setup().seats != m_seats || hasNewForfeit
           || m_size > 2 * m_rewrittenSize + slack;
}

Status Journal::rewrite(const Match &match, const Origin &origin)
{
    close();
    if (Status claimed = claim(); !claimed)
        return claimed;
    // Unlike a save, it may have any size: it is the only copy that a game too long to save has.
    if (const Status replaced = replacePrivateFile(path(), encodeJournal(match, origin)); !replaced)
        return replaced.error().at(path());
    if (!m_file.open(QIODevice::Append | QIODevice::Unbuffered))
        return Error{m_file.errorString()}.at(path());
    remember(match, origin);
    m_rewrittenSize = m_size;
    m_isSynced = true;
    return {};
}

void Journal::remember(const Match &match, const Origin &origin)
{
    m_end = JournalEnd::of(match, origin);
    m_size = m_file.pos();
    m_seats = match.setup().seats;
}

} // namespace tf
