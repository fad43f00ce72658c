#pragma once

#include "views/play/window_controllers.h"

namespace tf {

class CommandLine;
class Commands;
class RatedOffer;
class Stage;

/// Has the commands that act on the open game do so, asking first where that cannot be undone, and
/// keeps each enabled only while it can.
void connectPlayCommands(Commands &commands, const WindowControllers &controllers, Stage &stage,
                         RatedOffer &offer);
/// Has what is typed on the command line do the same.
void connectCommandLine(CommandLine &line, const Commands &commands, Client &client, Stage &stage);

} // namespace tf
