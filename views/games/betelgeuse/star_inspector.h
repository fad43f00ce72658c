#pragma once

#include "model/items/betelgeuse/models.h"

class QWidget;

namespace tf::betelgeuse {

/// One star's owner and figures, and the fleets on their way to it.
QWidget *createStarInspector(Models &models);

} // namespace tf::betelgeuse
