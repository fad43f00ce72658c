#include "controllers/profile/profile_files.h"

#include "controllers/profile/migration.h"
#include "controllers/profile/records.h"
#include "model/base/text.h"
#include "model/storage/files.h"
#include "model/storage/folders.h"
#include "model/storage/suffixes.h"

#include <QDate>
#include <QLockFile>
#include <QScopeGuard>

namespace tf {

namespace {

using Mode = ProfileStore::Mode;

constexpr QFile::Permissions ownerOnly = QFile::ReadOwner | QFile::WriteOwner;

/// An empty file in an empty folder. SQLite gives its journal the same permissions.
Status makeScratchFile(QDir scratch, const QString &path)
{
    scratch.removeRecursively(); // A killed copy may have left it.
    if (!QDir().mkdir(scratch.path(), ownerOnly | QFile::ExeOwner))
        return Error{Tr::tr("cannot create the folder %1").arg(scratch.path())};
    QFile file(path);
    return file.open(QIODevice::WriteOnly, ownerOnly) ? Status()
                                                      : Error{file.errorString()}.at(path);
}

QString asideName(const QString &path)
{
    const QString stem = path + ".damaged-" + QDate::currentDate().toString(Qt::ISODate);
    QString name = stem;
    for (int number = 2; QFile::exists(name); ++number)
        name = stem + u'-' + QString::number(number);
    return name;
}

/// Gives the new name, or nothing if there was no such file. What SQLite keeps beside it goes too,
/// since that would be applied to the next file of this name.
Expected<QString> setStoreAside(const QString &path)
{
    const QString name = asideName(path);
    for (const char *ending : {"-journal", "-wal", "-shm", ""}) {
        if (QFile::exists(path + ending) && !QFile::rename(path + ending, name + ending))
            return Error{Tr::tr("cannot set %1 aside").arg(path + ending)};
        QFile::setPermissions(name + ending, ownerOnly);
    }
    return QFile::exists(name) ? name : QString();
}

void salvageStore(Database &damaged, ProfileStore &store)
{
    for (const ProfileTable *table : tables::earned()) {
        damaged.salvage(table->name, table->columnNames(), [&](const QVariantList &fields) {
            if (const auto row = ProfileRow::checked(*table, fields.sliced(1)))
                store.add(*row);
        });
    }
    if (!damaged.status())
        store.fail(damaged.status().error());
}

Expected<QList<ProfileRow>> readExport(const QString &path, const std::stop_token &stop)
{
    if (const Status regular = checkNotSpecial(path); !regular)
        return regular.error();
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    QList<ProfileRow> rows;
    const TextReport report =
        readProfileText(file, [&](const ProfileRow &row) { rows << row; }, stop);
    return report.status ? Expected(rows) : report.status.error();
}

QString additionsOf(const ProfileMerger &merger)
{
    const QStringList counts{
        Tr::tr("%n game(s)", nullptr, merger.addedTo(tables::games())),
        Tr::tr("%n review(s)", nullptr, merger.addedTo(tables::reviews())),
        Tr::tr("%n result(s)", nullptr, merger.addedTo(tables::results())),
        Tr::tr("%n puzzle attempt(s)", nullptr, merger.addedTo(tables::puzzleTries())),
        Tr::tr("%n milestone(s)", nullptr, merger.addedTo(tables::milestones()))};
    return Tr::tr("Added %1.").arg(counts.join(", "));
}

} // namespace

ProfileFiles::ProfileFiles(const Catalog &catalog, Patience patience)
    : m_catalog(catalog), m_patience(std::move(patience)), m_folder(dataFolder({})),
      m_backup(m_folder.filePath("profile.backup"))
{}

bool ProfileFiles::isEmpty() const
{
    return !QFile::exists(storePath()) && !m_backup.exists() && !migration::isDue(m_folder);
}

Status ProfileFiles::read(const Work &work)
{
    if (isEmpty()) {
        ProfileStore empty({}, Mode::Create);
        work(empty);
        return empty.status();
    }
    if (!m_isStoreSuspect) {
        if (Status status = attempt(Mode::Read, work); !m_isStoreSuspect)
            return status;
    }
    // A backup that cannot be written is no reason to keep a sound store from being read.
    const Status mended = locked([this] { return mend(); });
    return m_isStoreSuspect ? mended : attempt(Mode::Read, work);
}

Status ProfileFiles::write(const Work &work)
{
    const auto commit = [&] {
        return attempt(Mode::Write, [&](ProfileStore &store) { change(store, work); });
    };
    const auto isSuspect = [this] { return m_isStoreSuspect || m_isBackupSuspect; };
    return locked([&] {
        if (!isSuspect()) {
            if (Status status = commit(); !isSuspect())
                return status;
        }
        const Status mended = mend();
        return mended ? commit() : mended;
    });
}

Status ProfileFiles::check(const std::function<bool()> &shouldYield)
{
    if (isEmpty())
        return {};
    bool hasDeletions = false;
    Status status = read([&](ProfileStore &store) {
        store.yieldWhen(shouldYield);
        store.verify();
        hasDeletions = store.backup.deletions > 0;
        const bool isSound = m_backup.endsAt(store.backup) && m_backup.beginsAsLeftBy(store);
        if (store.status())
            m_isBackupSuspect = !isSound;
    });
    if (!status || (!m_isBackupSuspect && !hasDeletions))
        return status;
    status = locked([this] { return mend(); });
    if (!status && !m_isStoreSuspect && m_isBackupSuspect)
        m_notices << Tr::tr("Your profile is sound, but its backup cannot be renewed yet: %1.")
                         .arg(status.error().message);
    return m_isStoreSuspect ? status : Status();
}

Status ProfileFiles::exportTo(const QString &path)
{
    const QFileInfo target(path);
    Status status = check();
    if (const Status regular = checkNotSpecial(path); !regular)
        status = regular.error().at(path);
    else if (target.exists() && QDir(target.canonicalPath()) == m_folder
             && target.suffix() != profileSuffix)
        status = Error{Tr::tr("that would replace one of the profile's own files")}.at(path);
    if (status)
        status = read([&](ProfileStore &store) { writeProfileText(store, path); });
    return status ? status : status.error().at(Tr::tr("cannot export your profile"));
}

Expected<QString> ProfileFiles::importFrom(const QString &path)
{
    const QString place = Tr::tr("cannot import %1").arg(path);
    const auto rows = readExport(path, m_patience.stop);
    if (!rows)
        return rows.error().at(place);
    QString additions;
    const auto merge = [&](ProfileStore &store) {
        ProfileMerger merger(store);
        for (const ProfileRow &row : *rows)
            merger.take(row);
        additions = additionsOf(merger);
    };
    const Status checked = check();
    const Status merged = checked ? write(merge) : checked;
    return merged ? Expected(additions) : merged.error().at(place);
}

/// SQLite's own locks cannot cover the backup, nor the replacing of the store.
Status ProfileFiles::locked(const std::function<Status()> &work)
{
    if (Status made = makeFolder(m_folder); !made)
        return made;
    QLockFile lock(m_folder.filePath("profile.lock"));
    // A live holder is never taken for stale. This frees what a power cut or another host left.
    lock.setStaleLockTime(std::chrono::seconds(5));
    if (lock.tryLock(m_patience.wait))
        return work();
    return Error{lock.error() == QLockFile::LockFailedError
                     ? Tr::tr("another running copy is using %1").arg(storePath())
                     : Tr::tr("cannot write in %1, which may be full").arg(m_folder.path())};
}

Status ProfileFiles::attempt(Mode mode, const Work &work)
{
    if (!QFile::exists(storePath())) {
        m_isStoreSuspect = true;
        return Error{Tr::tr("%1 is missing").arg(storePath())};
    }
    ProfileStore store(storePath(), mode, m_patience);
    if (store.status())
        work(store);
    m_isStoreSuspect = m_isStoreSuspect || store.isDamaged();
    return store.status();
}

void ProfileFiles::change(ProfileStore &store, const Work &work)
{
    if (!m_backup.endsAt(store.backup)) {
        m_isBackupSuspect = true;
        store.fail({Tr::tr("%1 has been changed").arg(m_backup.path())});
        return;
    }
    QByteArrayList lines;
    store.setListener([&](const ProfileRow &row) {
        lines << row.line();
        store.backup.deletions += int(&row.table() == &tables::deletions());
    });
    work(store);
    store.setListener({});
    if (lines.isEmpty())
        return;
    records::rateNewResults(store);
    m_backup.commit(store, lines);
}

/// Another running copy may have mended it meanwhile, so it first looks again.
Status ProfileFiles::mend()
{
    const bool wasSuspect = std::exchange(m_isStoreSuspect, false);
    bool isVerified = false;
    const auto verifyAndBackUp = [&](ProfileStore &store) {
        store.verify();
        isVerified = bool(store.status());
        if (isVerified)
            mendBackup(store);
    };
    Status status = attempt(Mode::Write, verifyAndBackUp);
    if (!m_isStoreSuspect) {
        m_isStoreSuspect = wasSuspect && !isVerified;
        return status;
    }
    if (status = rebuild(); !status)
        return status;
    m_isStoreSuspect = false;
    return attempt(Mode::Write, [this](ProfileStore &store) { mendBackup(store); });
}

void ProfileFiles::mendBackup(ProfileStore &store)
{
    const bool isSound = m_backup.beginsAsLeftBy(store);
    m_isBackupSuspect = !isSound || !m_backup.endsAt(store.backup);
    // Writing it anew is also what rids it of deleted games.
    if (!m_isBackupSuspect && store.backup.deletions == 0)
        return;
    const bool wasWritten = store.backup.length > 0;
    if (m_isBackupSuspect && wasWritten) {
        m_backup.mergeInto(store, m_patience.stop); // After a kill, it may be ahead.
        records::rateNewResults(store);
    }
    store.backup = writeProfileText(store, m_backup.path());
    store.commit();
    if (!store.status())
        return;
    m_isBackupSuspect = false;
    if (wasWritten && !isSound)
        m_notices << Tr::tr("Your profile's backup was damaged or missing, and has been made "
                            "anew. Nothing was lost.");
}

/// The new store takes the old one's place only once it is whole, so a kill changes nothing.
Status ProfileFiles::rebuild()
{
    QDir scratch(m_folder.filePath("profile.new"));
    const QString path = scratch.filePath("profile.sqlite");
    const auto tidy = qScopeGuard([&] { scratch.removeRecursively(); });
    if (Status made = makeScratchFile(scratch, path); !made)
        return made;
    QStringList notices;
    {
        ProfileStore store(path, Mode::Create, m_patience);
        notices = gather(store, scratch);
        records::rateNewResults(store);
        store.commit();
        if (!store.status())
            return store.status();
    }
    const auto aside = setStoreAside(storePath());
    if (!aside)
        return aside.error();
    if (!QFile::rename(path, storePath()))
        return Error{Tr::tr("cannot create %1").arg(storePath())};
    if (!aside->isEmpty())
        notices << Tr::tr("The damaged file was set aside as %1.").arg(*aside);
    m_notices << notices;
    return {};
}

/// Fills a new store from the backup or, if that is not whole, from all that there is.
QStringList ProfileFiles::gather(ProfileStore &store, const QDir &scratch)
{
    const bool hasStore = QFile::exists(storePath());
    const bool isBackupWhole = m_backup.mergeInto(store, m_patience.stop);
    if (hasStore) {
        Database damaged(storePath(), m_patience);
        salvageStore(damaged, store);
    }
    if (isBackupWhole)
        return {Tr::tr("Your profile was damaged or missing, and has been restored from its "
                       "backup.")};

    QStringList notices;
    if (hasStore || m_backup.exists())
        notices << Tr::tr("Your profile and its backup were both damaged or missing. All that "
                          "could be read has been restored, but some of it may be lost.");
    notices << migration::run(m_catalog, m_folder, scratch, store);
    if (m_backup.exists() && store.status()) {
        // It is about to be written anew, and may hold more than could be read.
        const QString copy = asideName(m_backup.path());
        if (!QFile::copy(m_backup.path(), copy) || !QFile::setPermissions(copy, ownerOnly))
            store.fail({Tr::tr("cannot create %1").arg(copy)});
    }
    return notices;
}

} // namespace tf
