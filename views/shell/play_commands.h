#pragma once

#include "views/play/window_controllers.h"

namespace tf {

class Commands;
class RatedOffer;
class Stage;

/// Has the commands that act on the open game do so, asking first where that cannot be undone, and
/// keeps each enabled only while it can.
void connectPlayCommands(Commands &commands, const WindowControllers &controllers, Stage &stage,
                         RatedOffer &offer);

} // namespace tf
