#pragma once

#include "model/items/countdown.h"

class QWidget;

namespace tf {

/// Shows each countdown as a line of text over a bar that fills as it nears.
QWidget *createCountdownList(CountdownModel &model);

} // namespace tf
