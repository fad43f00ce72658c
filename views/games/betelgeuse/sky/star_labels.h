#pragma once

#include "views/games/betelgeuse/sky/chart.h"
#include "views/games/betelgeuse/sky/label_placer.h"
#include "views/games/betelgeuse/sky/spotlight.h"

namespace tf::betelgeuse {

/// Adds the stars to the placer and gives each its garrison, with its yield, its growth and the age
/// of an estimate where those fit too.
/// Returns where each went; nowhere only if the map is too small for even that.
QList<std::optional<QRectF>> labelGarrisons(LabelPlacer &labels, const Chart &chart,
                                            const QList<StarRow> &stars,
                                            const Spotlight &spotlight);

/// A star's number, with the giant's name and any defence of its own, the fullest first.
QList<Label> nameLabels(const StarRow &star, const Models &models);
/// The tag that says at a star what is coming to it.
Label inboundLabel(const Inbound &inbound);

} // namespace tf::betelgeuse
