#pragma once

#include "views/games/betelgeuse/sky/chart.h"
#include "views/games/betelgeuse/sky/label_placer.h"

namespace tf::betelgeuse {

/// Adds the stars to the placer and gives each its garrison, with its yield where that fits too.
/// Returns where each went; nowhere only if the map is too small for even that.
QList<std::optional<QRectF>> labelGarrisons(LabelPlacer &labels, const Chart &chart,
                                            const QList<StarRow> &stars);

} // namespace tf::betelgeuse
