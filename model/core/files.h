#pragma once

#include "model/core/expected.h"

#include <QByteArray>

namespace tf {

/// The whole of a file of at most 64 MiB.
Expected<QByteArray> readFile(const QString &path);

/// Replaces a file in one step: after any failure, the old file is as it was.
/// It refuses what readFile() would.
Status writeFile(const QString &path, const QByteArray &bytes);

} // namespace tf
