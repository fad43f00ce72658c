// Before any test starts, points it away from the user's display, settings and presets.

#include <QCoreApplication>
#include <QSettings>
#include <QTemporaryDir>

namespace {

void enterSandbox()
{
    static const QTemporaryDir home;
    for (const char *variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(home.path()));
    QCoreApplication::setOrganizationName("threefronts-tests");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
}

} // namespace

Q_CONSTRUCTOR_FUNCTION(enterSandbox)
