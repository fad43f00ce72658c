#pragma once

#include "model/core/coach.h"

namespace tf::evopawness {

Tutorial createTutorial();

} // namespace tf::evopawness
