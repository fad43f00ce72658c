#pragma once

#include "model/base/random.h"
#include "model/games/betelgeuse/rules/view.h"

namespace tf::betelgeuse {

/// One of the skies that the view might be of. Hidden figures, fleets and orders are drawn at
/// random, within what the rules and the viewer's sightings allow.
Sky skyBehind(const View &view, Random random);

} // namespace tf::betelgeuse
