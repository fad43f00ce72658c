#include "app/window/game_uis.h"
#include "app/window/launch.h"
#include "model/core/language.h"
#include "model/games/catalog.h"
#include "views/shell/main_window.h"

#include <QApplication>

using namespace tf;

int main(int argc, char *argv[])
{
    identifyApplication();
    // Read before there is a QApplication, so that help and errors need no display.
    const Launch launch = [&] {
        const QCoreApplication withoutDisplay(argc, argv);
        installTranslations();
        return parseLaunch(QCoreApplication::arguments());
    }();
    if (const auto *code = std::get_if<ExitCode>(&launch))
        return *code;

    const QApplication application(argc, argv);
    installTranslations();
    QApplication::setDesktopFileName("org.threefronts.ThreeFronts");
    applyLook(Preferences::load());
    MainWindow window(builtInGames(), builtInGameUis());
    window.show();
    if (const auto *path = std::get_if<QString>(&launch))
        window.openFile(*path);
    if (const auto *setup = std::get_if<Setup>(&launch)) {
        window.controller().trustPrograms(setup->programs());
        window.start(*setup);
    }
    return QApplication::exec();
}
