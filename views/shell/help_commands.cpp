#include "views/shell/help_commands.h"

#include "views/coach/rulebook_dialog.h"
#include "views/shell/commands.h"
#include "views/shell/help_dialogs.h"
#include "views/shell/stage.h"

#include <QAction>
#include <QMainWindow>

namespace tf {

void connectHelpCommands(const Catalog &catalog, const QList<GameUi> &uis, const Commands &commands,
                         const WindowControllers &controllers, Stage &stage, QMainWindow &window)
{
    const Client &client = controllers.client;
    Launcher &launcher = controllers.launcher;
    const auto on = [&stage](QAction *action, auto handler) {
        QObject::connect(action, &QAction::triggered, &stage, handler);
    };
    on(commands.rulebook, [&] {
        const PublicSetup &setup = client.setup();
        showRulebook(uiOf(uis, setup.game->id), setup, *client.frame().view, window);
    });
    on(commands.tutorial, [&] { launcher.startTutorial(*client.setup().game, 0); });
    on(commands.secondTutorial, [&] { launcher.startTutorial(*client.setup().game, 1); });
    on(commands.shortcuts,
       [&] { showShortcuts(window, stage.page() ? stage.page()->keys() : QList<QStringList>()); });
    on(commands.howToPlay, [&] { showHowToPlay(*client.setup().game, window); });
    on(commands.about, [&] { showAbout(catalog, window); });
}

} // namespace tf
