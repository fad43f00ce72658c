#pragma once

#include "controllers/input/betelgeuse/input.h"

class QWidget;

namespace tf::betelgeuse {

/// The score, who would win at the limit, and the countdowns.
QWidget *createStandingsPanel(Models &models);
/// A sortable list whose selection is the map's, and under it the standing orders.
QWidget *createFleetList(Models &models, Input &input);
/// Recent news, and both sides' losses in each battle.
QWidget *createReportPanel(Models &models, Input &input);

} // namespace tf::betelgeuse
