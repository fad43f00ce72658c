#include "controllers/profile/backup.h"

#include "model/platform/disk.h"
#include "model/storage/files.h"

#include <QFileInfo>

namespace tf {

namespace {

Status appendDurably(QFile &file, const QByteArrayList &lines)
{
    if (!file.open(QIODevice::Append | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        return Error{file.errorString()};
    for (const QByteArray &line : lines) {
        if (Status written = writeAll(file, line); !written)
            return written;
    }
    return syncToDisk(file);
}

} // namespace

bool Backup::exists() const
{
    return QFileInfo(m_path).isFile();
}

bool Backup::endsAt(const BackupMark &mark) const
{
    return mark.length > 0 && QFileInfo(m_path).size() == mark.length;
}

bool Backup::beginsAsLeftBy(ProfileStore &store) const
{
    QFile file(m_path);
    BackupMark found;
    if (!exists() || !file.open(QIODevice::ReadOnly))
        return false;
    while (found.length < store.backup.length && store.mayGoOn()) {
        const QByteArray line = file.readLine();
        if (line.isEmpty())
            return false;
        found.advance(line);
    }
    return found.digest == store.backup.digest;
}

bool Backup::mergeInto(ProfileStore &store, const std::stop_token &stop) const
{
    QFile file(m_path);
    if (!exists())
        return false;
    if (!file.open(QIODevice::ReadOnly)) {
        store.fail(Error{file.errorString()}.at(m_path));
        return false;
    }
    ProfileMerger merger(store);
    const TextReport report =
        readProfileText(file, [&](const ProfileRow &row) { merger.take(row); }, stop);
    if (report.isNewer)
        store.fail(newerVersionError(m_path));
    return report.status && file.error() == QFile::NoError;
}

void Backup::commit(ProfileStore &store, const QByteArrayList &lines) const
{
    if (!store.status())
        return;
    const qint64 oldLength = store.backup.length;
    for (const QByteArray &line : lines)
        store.backup.advance(line);
    QFile file(m_path);
    if (const Status appended = appendDurably(file, lines); !appended)
        store.fail(appended.error().at(m_path));
    store.commit();
    if (!store.status() && file.isOpen())
        file.resize(oldLength);
}

} // namespace tf
