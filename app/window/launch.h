#pragma once

#include "app/arguments.h"

#include <variant>

namespace tf {

/// What the command line asks for: the start page, a file, a new game, or to exit at once.
using Launch = std::variant<std::monostate, QString, Setup, ExitCode>;

Launch parseLaunch(const QStringList &arguments);

} // namespace tf
