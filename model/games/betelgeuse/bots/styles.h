#pragma once

#include "model/base/random.h"
#include "model/games/betelgeuse/bots/strategist.h"

namespace tf::betelgeuse {

/// Anything from rash to timid.
Style randomStyle(Random &random);

} // namespace tf::betelgeuse
