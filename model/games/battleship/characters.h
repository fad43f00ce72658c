#pragma once

#include "model/core/character.h"

namespace tf::battleship {

Cast cast();

} // namespace tf::battleship
