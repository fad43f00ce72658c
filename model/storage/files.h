#pragma once

#include "model/base/expected.h"

#include <QByteArray>

class QFileDevice;

namespace tf {

/// Refuses a folder, a pipe or a device. Opening a pipe would wait for ever, and a device may never
/// end.
Status checkNotSpecial(const QString &path);

/// The whole of a file of at most 64 MiB.
Expected<QByteArray> readFile(const QString &path);

/// Replaces a file in one step: after any failure, the old file is as it was.
/// It refuses what readFile() would.
Status writeFile(const QString &path, const QByteArray &bytes);

/// The same for any size, and with the bare cause as its error.
Status replaceFile(const QString &path, const QByteArray &bytes);
/// The same, for a file that only its owner may read.
Status replacePrivateFile(const QString &path, const QByteArray &bytes);

/// Tells one content of a file from another. Empty if it cannot be read.
QString digestOf(const QString &path);

/// Writes to a file that is open unbuffered.
Status writeAll(QFileDevice &file, QByteArrayView bytes);

} // namespace tf
