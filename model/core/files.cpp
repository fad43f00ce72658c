#include "model/core/files.h"

#include "model/core/text.h"

#include <QFileInfo>
#include <QSaveFile>

namespace tf {
namespace {

constexpr qint64 largestMiB = 64;
constexpr qint64 largestSize = largestMiB << 20;

// Opening a pipe would wait for ever, and a device may never end.
bool isSpecial(const QString &path)
{
    const QFileInfo info(path);
    return info.exists() && !info.isFile();
}

} // namespace

Expected<QByteArray> readFile(const QString &path)
{
    if (isSpecial(path))
        return Error{Tr::tr("it is not a regular file")};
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
    if (isSpecial(path))
        return Error{Tr::tr("it is not a regular file")}.at(place);
    if (bytes.size() > largestSize)
        return Error{
            Tr::tr("it would be larger than %1 MiB, too large to open again").arg(largestMiB)}
            .at(place);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()
        || !file.commit())
        return Error{file.errorString()}.at(place);
    return {};
}

} // namespace tf
