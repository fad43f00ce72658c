#pragma once

#include "model/base/random.h"
#include "model/games/betelgeuse/rules/action.h"

namespace tf::betelgeuse {

/// The orders with one added, dropped, resized or sent elsewhere at random. They stay legal.
Orders variationOf(Orders orders, const Sky &sky, const Rules &rules, int seat, Random &random);

} // namespace tf::betelgeuse
