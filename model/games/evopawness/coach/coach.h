#pragma once

#include "model/core/coach.h"

namespace tf::evopawness {

std::shared_ptr<const Coach> createCoach();

} // namespace tf::evopawness
