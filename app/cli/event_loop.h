#pragma once

#include "app/arguments.h"

#include <QEventLoop>

namespace tf {

/// Runs until the loop is given an exit code, or until Ctrl-C or SIGTERM. That is a failure unless
/// it is how the command is meant to be stopped.
ExitCode runUntilDone(QEventLoop &loop, ExitCode whenInterrupted = Failure);

} // namespace tf
