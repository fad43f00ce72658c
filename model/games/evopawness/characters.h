#pragma once

#include "model/core/character.h"

namespace tf::evopawness {

Cast cast();

} // namespace tf::evopawness
