#pragma once

#include "model/base/expected.h"

#include <QStringList>

namespace tf {

/// Splits a command as a POSIX shell would, by its quotes, backslashes and ~. Nothing else is
/// special: $, *, #, | and > are letters like any other, and on Windows so is the backslash.
/// There is always a first word.
Expected<QStringList> commandWords(const QString &command);

/// The command that runs a file. A script that is not executable gets its usual interpreter.
QString commandToRun(const QString &path);

} // namespace tf
