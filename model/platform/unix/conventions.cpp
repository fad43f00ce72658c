#include "model/platform/conventions.h"

#include <QFile>

#include <array>
#include <pwd.h>

namespace tf {

bool backslashSeparatesFolders()
{
    return false;
}

std::optional<QString> homeOfUser(const QString &user)
{
    passwd entry{};
    passwd *found = nullptr;
    std::array<char, 4096> strings{};
    getpwnam_r(QFile::encodeName(user).constData(), &entry, strings.data(), strings.size(), &found);
    return found ? std::optional(QFile::decodeName(found->pw_dir)) : std::nullopt;
}

QString pythonProgram()
{
    return "python3";
}

QString sdlLibraryName()
{
#ifdef Q_OS_DARWIN
    return "libSDL2-2.0.0.dylib";
#else
    return "libSDL2-2.0.so.0";
#endif
}

} // namespace tf
