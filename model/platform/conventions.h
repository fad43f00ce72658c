#pragma once

#include <QString>

#include <optional>

// How this system names things.

namespace tf {

/// Where it does, a backslash cannot also be a command's escape.
bool backslashSeparatesFolders();
std::optional<QString> homeOfUser(const QString &user);
/// The command that runs Python 3.
QString pythonProgram();
/// For QLibrary.
QString sdlLibraryName();

} // namespace tf
