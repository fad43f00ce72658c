#pragma once

#include "model/core/coach.h"

namespace tf::battleship {

std::shared_ptr<const Coach> createCoach();

} // namespace tf::battleship
