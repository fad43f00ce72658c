#pragma once

#include <QStringList>

namespace tf {

/// The files last opened or saved that still exist, the latest first.
QStringList recentFiles();
void addRecentFile(const QString &path);

} // namespace tf
