#pragma once

#include "controllers/coach/mistake_drill.h"

class QWidget;

namespace tf {

/// Asks for a better action, and says how each try went. It shows itself only during the drill.
QWidget *createDrillBar(MistakeDrill &drill);

} // namespace tf
