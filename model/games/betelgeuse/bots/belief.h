#pragma once

#include "model/games/betelgeuse/rules/table.h"

namespace tf::betelgeuse {

/// The view's sky, with an estimate wherever fog hides a figure. Without fog, the sky itself.
Sky believedSky(const View &view);

/// Whether the estimate of a hidden garrison rests on anything: a sighting, or a neutral's growth.
bool hasEvidenceOf(const View &view, int star);

} // namespace tf::betelgeuse
