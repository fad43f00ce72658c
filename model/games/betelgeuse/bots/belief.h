#pragma once

#include "model/games/betelgeuse/rules/view.h"

namespace tf::betelgeuse {

/// The sky that the view shows, with an estimate wherever fog hides a figure.
Sky believedSky(const View &view);

/// Whether the estimate of a hidden garrison rests on anything: a sighting, or a neutral's growth.
bool hasEvidenceOf(const View &view, int star);

} // namespace tf::betelgeuse
