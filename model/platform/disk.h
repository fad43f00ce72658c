#pragma once

#include "model/base/expected.h"

#include <QFileDevice>

namespace tf {

/// Returns once what has been written to the file would survive a power cut.
Status syncToDisk(QFileDevice &file);

} // namespace tf
