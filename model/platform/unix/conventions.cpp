#include "model/platform/conventions.h"

#include <QFile>
#include <QStringDecoder>

#include <array>
#include <pwd.h>

namespace tf {

bool backslashSeparatesFolders()
{
    return false;
}

bool fileNamesIgnoreCase()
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

quint32 keyCodeOffset()
{
    return 8; // On X11 and Wayland alike.
}

std::optional<QString> fromWindows1252(QByteArrayView bytes)
{
    QStringDecoder decoder("windows-1252");
    return decoder.isValid() ? std::optional<QString>(decoder(bytes)) : std::nullopt;
}

} // namespace tf
