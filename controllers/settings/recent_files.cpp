#include "controllers/settings/recent_files.h"

#include <QFile>
#include <QSettings>

namespace tf {
namespace {

constexpr const char *recentKey = "recentFiles";
constexpr int mostRecentFiles = 8;

} // namespace

QStringList recentFiles()
{
    QStringList paths = QSettings().value(recentKey).toStringList();
    paths.removeIf([](const QString &path) { return !QFile::exists(path); });
    return paths;
}

void addRecentFile(const QString &path)
{
    QStringList paths = QSettings().value(recentKey).toStringList();
    if (paths.startsWith(path))
        return;
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, mostRecentFiles));
}

} // namespace tf
