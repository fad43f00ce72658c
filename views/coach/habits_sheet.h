#pragma once

#include "model/core/coach.h"

class QWidget;

namespace tf {

/// A player's habits as maps, each with what it costs them.
void showHabits(const HabitReport &report, QWidget &window);

} // namespace tf
