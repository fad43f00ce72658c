#pragma once

#include "views/board/game_page.h"
#include "views/play/window_controllers.h"

class QMainWindow;

namespace tf {

class Commands;
class Stage;

/// Has the commands of the Help menu do what they say. The catalog and the table of games must
/// outlive the window.
void connectHelpCommands(const Catalog &catalog, const QList<GameUi> &uis, const Commands &commands,
                         const WindowControllers &controllers, Stage &stage, QMainWindow &window);

} // namespace tf
