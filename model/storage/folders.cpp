#include "model/storage/folders.h"

#include "model/base/text.h"

#include <QStandardPaths>

namespace tf {

QDir dataFolder(const QString &name)
{
    // Qt heeds the variable only on Linux, but tests and benchmarks must keep apart everywhere.
    const QString chosen = qEnvironmentVariable("XDG_DATA_HOME");
    const QString home =
        QDir::isAbsolutePath(chosen)
            ? QDir::cleanPath(chosen)
            : QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return {home + "/threefronts/" + name};
}

Status makeFolder(const QDir &folder)
{
    if (!folder.mkpath("."))
        return Error{Tr::tr("cannot create the folder %1").arg(folder.path())};
    return {};
}

} // namespace tf
