#pragma once

#include "model/core/coach.h"

namespace tf::battleship {

Tutorial createTutorial();

} // namespace tf::battleship
