#pragma once

#include "model/base/expected.h"

#include <QDir>

namespace tf {

/// A folder of the user's data, such as "presets". It may not exist yet.
QDir dataFolder(const QString &name);
Status makeFolder(const QDir &folder);

} // namespace tf
