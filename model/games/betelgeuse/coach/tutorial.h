#pragma once

#include "model/core/coach.h"

namespace tf::betelgeuse {

Tutorial createTutorial();

} // namespace tf::betelgeuse
