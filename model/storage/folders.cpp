#include "model/storage/folders.h"

#include "model/base/text.h"

#include <QStandardPaths>

namespace tf {

QDir dataFolder(const QString &name)
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/threefronts/"
            + name};
}

Status makeFolder(const QDir &folder)
{
    if (!folder.mkpath("."))
        return Error{Tr::tr("cannot create the folder %1").arg(folder.path())};
    return {};
}

} // namespace tf
