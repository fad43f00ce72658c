#pragma once

#include <QtGlobal>

namespace tf {

/// What a running process has used so far. Both are 0 where the system does not tell.
struct Usage
{
    double peakMiB = 0;
    double cpuSeconds = 0;
};

Usage usageOf(qint64 processId);

} // namespace tf
