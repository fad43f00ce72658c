#include "model/platform/conventions.h"

#include <QStandardPaths>

namespace tf {

bool backslashSeparatesFolders()
{
    return true;
}

std::optional<QString> homeOfUser(const QString &)
{
    return std::nullopt;
}

QString pythonProgram()
{
    // Python's own installer puts only its launcher on PATH, and the others have no launcher.
    return QStandardPaths::findExecutable("py").isEmpty() ? "python" : "py";
}

QString sdlLibraryName()
{
    return "SDL2";
}

} // namespace tf
