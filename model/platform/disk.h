#pragma once

#include "model/base/expected.h"

#include <QFileDevice>

namespace tf {

/// Returns once what has been written to the file would survive a power cut.
Status syncToDisk(QFileDevice &file);

/// From now on, a file that may grow no more fails as on a full disk, and does not end the program.
void surviveFileSizeLimit();

} // namespace tf
