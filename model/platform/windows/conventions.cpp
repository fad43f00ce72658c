#include "model/platform/conventions.h"

#include <QStandardPaths>

#include <qt_windows.h>

namespace tf {

bool backslashSeparatesFolders()
{
    return true;
}

bool fileNamesIgnoreCase()
{
    return true;
}

std::optional<QString> homeOfUser(const QString &)
{
    return std::nullopt;
}

QString pythonProgram()
{
    // Each way of installing Python gives other names. Those in WindowsApps come last, since
    // unless Python is from the Store, they only advertise it.
    for (const char *name : {"python3", "python", "py"}) {
        const QString path = QStandardPaths::findExecutable(name);
        if (!path.isEmpty() && !path.contains("/Microsoft/WindowsApps/", Qt::CaseInsensitive))
            return name;
    }
    return "python3";
}

QString sdlLibraryName()
{
    return "SDL2";
}

quint32 keyCodeOffset()
{
    return 0;
}

// Qt's own decoder for it needs ICU.
std::optional<QString> fromWindows1252(QByteArrayView bytes)
{
    QString text(bytes.size(), Qt::Uninitialized);
    text.truncate(MultiByteToWideChar(1252, 0, bytes.data(), int(bytes.size()),
                                      reinterpret_cast<wchar_t *>(text.data()), int(text.size())));
    return text;
}

} // namespace tf
