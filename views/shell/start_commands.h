#pragma once

#include "views/board/game_page.h"

namespace tf {

class Commands;
class Launcher;
class SetupPrompts;
class Stage;

/// Has the start page's buttons do what they say.
void connectStartPage(Stage &stage, const Commands &commands, Launcher &launcher,
                      SetupPrompts &setups);
/// Gives each campaign a command in the menu.
void addCampaignCommands(const Catalog &catalog, const QList<GameUi> &uis, Commands &commands,
                         Stage &stage);

} // namespace tf
