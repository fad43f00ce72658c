#pragma once

#include "controllers/input/betelgeuse/input.h"
#include "views/games/betelgeuse/sky/chart.h"

class QKeyEvent;

// What clicks and keys on the map ask of the input controller.

namespace tf::betelgeuse {

/// With Shift or Ctrl, a click or a drag adds to the selection.
bool addsToSelection(Qt::KeyboardModifiers modifiers);
void clickOnMap(Input &input, const Chart &chart, QPoint pixel, Qt::KeyboardModifiers modifiers);
/// False for a key that means nothing there.
bool pressOnMap(Input &input, const QKeyEvent &key);

} // namespace tf::betelgeuse
