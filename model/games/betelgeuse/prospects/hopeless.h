#pragma once

#include "model/games/betelgeuse/rules/view.h"

namespace tf::betelgeuse {

/// Whether a seat, going by its own view, is so far behind that it may as well resign.
bool isOverwhelmed(const View &view, int seat);

} // namespace tf::betelgeuse
