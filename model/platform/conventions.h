#pragma once

#include <QString>

#include <optional>

// How this system names and encodes things.

namespace tf {

/// Where it does, a backslash cannot also be a command's escape.
bool backslashSeparatesFolders();
bool fileNamesIgnoreCase();
std::optional<QString> homeOfUser(const QString &user);
/// The command that runs Python 3.
QString pythonProgram();
/// For QLibrary.
QString sdlLibraryName();
/// What its key codes add to a PC keyboard's scan codes.
quint32 keyCodeOffset();
/// Nothing if the system does not know that encoding.
std::optional<QString> fromWindows1252(QByteArrayView bytes);

} // namespace tf
