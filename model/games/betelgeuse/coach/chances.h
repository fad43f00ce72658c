#pragma once

#include "model/games/betelgeuse/rules/view.h"

namespace tf::betelgeuse {

/// Each seat's chance of winning, as the network judges anyone's view. They add up to 1.
QList<double> winningChances(const View &view);

} // namespace tf::betelgeuse
