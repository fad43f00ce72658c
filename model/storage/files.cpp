#include "model/storage/files.h"

#include "model/base/text.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSaveFile>
#include <QThread>

#include <optional>

namespace tf {
namespace {

constexpr qint64 largestMiB = 64;
constexpr qint64 largestSize = largestMiB << 20;

Status replace(const QString &path, const QByteArray &bytes,
               std::optional<QFile::Permissions> permissions)
{
    if (Status regular = checkNotSpecial(path); !regular)
        return regular;
    // On Windows a file cannot be replaced while a virus scanner, say, has it open for a moment.
    constexpr int mostTries = 6;
    for (int tries = 1;; ++tries) {
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
            || (permissions && !file.setPermissions(*permissions)))
            return Error{file.errorString()};
        if (Status written = writeAll(file, bytes); !written)
            return written;
        if (file.commit())
            return {};
        if (file.error() != QFile::RenameError || tries == mostTries)
            return Error{file.errorString()};
        QThread::msleep(10UL << tries);
    }
}

} // namespace

Status checkNotSpecial(const QString &path)
{
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        return Error{Tr::tr("it is not a regular file")};
    return {};
}

Expected<QByteArray> readFile(const QString &path)
{
    if (const Status regular = checkNotSpecial(path); !regular)
        return regular.error();
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    if (file.size() > largestSize)
        return Error{Tr::tr("it is larger than %1 MiB").arg(largestMiB)};
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        return Error{file.errorString()};
    return bytes;
}

Status writeFile(const QString &path, const QByteArray &bytes)
{
    const QString place = Tr::tr("cannot save %1").arg(path);
    if (bytes.size() > largestSize)
        return Error{
            Tr::tr("it would be larger than %1 MiB, too large to open again").arg(largestMiB)}
            .at(place);
    if (const Status replaced = replaceFile(path, bytes); !replaced)
        return replaced.error().at(place);
    return {};
}

Status replaceFile(const QString &path, const QByteArray &bytes)
{
    return replace(path, bytes, std::nullopt);
}

Status replacePrivateFile(const QString &path, const QByteArray &bytes)
{
    return replace(path, bytes, QFile::ReadOwner | QFile::WriteOwner);
}

QString digestOf(const QString &path)
{
    if (path.isEmpty())
        return {};
    const auto bytes = readFile(path);
    return bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha256).toHex() : QString();
}

Status writeAll(QFileDevice &file, QByteArrayView bytes)
{
    // A write that stops halfway sets no error; the next one names the cause.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return Error{file.errorString()};
        bytes = bytes.sliced(written);
    }
    return {};
}

} // namespace tf
