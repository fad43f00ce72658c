#pragma once

#include "model/base/expected.h"

class QFileDevice;

namespace tf {

/// Waits until all that has been written to the open file would survive a power cut.
Status syncToDisk(QFileDevice &file);

} // namespace tf
