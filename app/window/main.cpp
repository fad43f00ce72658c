#include "app/window/desktop.h"
#include "app/window/launch.h"
#include "model/base/language.h"
#include "model/platform/console.h"
#include "views/platform/bundled_fonts.h"
#include "views/platform/notifier.h"
#include "views/sound/speaker.h"

#include <QApplication>

using namespace tf;

int main(int argc, char *argv[])
{
    borrowConsole();
    identifyApplication();
    // Read before there is a QApplication, so that help and errors need no display.
    const Launch launch = [&] {
        const QCoreApplication withoutDisplay(argc, argv);
        installTranslations();
        return parseLaunch(QCoreApplication::arguments());
    }();
    if (const auto *code = std::get_if<ExitCode>(&launch.aim))
        return *code;
    returnConsole();

    const QApplication application(argc, argv);
    installTranslations();
    QApplication::setDesktopFileName("org.threefronts.ThreeFronts");
    loadBundledFonts();
    const Preferences preferences = Preferences::load();
    const Theme chosen = themeOf(preferences);
    prepareTheme(chosen);
    Speaker speaker;
    Notifier notifier;
    Desktop desktop(freshSeed, preferences);
    applyTheme(chosen);
    QObject::connect(&desktop.soundtrack, &Soundtrack::due, &speaker, &Speaker::play);
    QObject::connect(&desktop.window, &MainWindow::notificationDue, &notifier, &Notifier::show);
    desktop.client.setListening(launch.listening);
    desktop.window.show();
    if (const auto *invite = std::get_if<Launch::InviteText>(&launch.aim))
        desktop.window.offerToJoin(invite->text);
    if (const auto *path = std::get_if<QString>(&launch.aim))
        desktop.launcher.open(*path);
    if (const auto *setup = std::get_if<Setup>(&launch.aim))
        desktop.launcher.startEdited(*setup);
    if (const auto *puzzle = std::get_if<Puzzle>(&launch.aim))
        desktop.puzzles.start(*puzzle);
    return QApplication::exec();
}
