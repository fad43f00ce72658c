#pragma once

#include "controllers/entrants/entrant.h"
#include "model/base/spelling.h"

namespace tf {

/// Reads a CSV with the columns `name` and `player`, as a spreadsheet saves it.
Expected<QList<Entrant>> decodeRoster(const QByteArray &bytes, Warnings *warnings = nullptr);

/// The same from a file. A relative path is looked for beside it, and then in the current folder.
Expected<QList<Entrant>> loadRoster(const QString &path, Warnings *warnings = nullptr);

} // namespace tf
