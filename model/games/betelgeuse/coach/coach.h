#pragma once

#include "model/core/coach.h"

namespace tf::betelgeuse {

std::shared_ptr<const Coach> createCoach();

} // namespace tf::betelgeuse
