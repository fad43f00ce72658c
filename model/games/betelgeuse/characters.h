#pragma once

#include "model/core/character.h"

namespace tf::betelgeuse {

Cast cast();

} // namespace tf::betelgeuse
