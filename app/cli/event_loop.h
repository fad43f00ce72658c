#pragma once

#include "app/arguments.h"

#include <QEventLoop>

namespace tf {

/// Runs until the loop is given an exit code, or until Ctrl-C or SIGTERM, which is a failure.
ExitCode runUntilDone(QEventLoop &loop);

} // namespace tf
