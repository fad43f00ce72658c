#pragma once

#include "controllers/input/betelgeuse/input.h"

class QWidget;

namespace tf::betelgeuse {

/// One star's owner and figures, and the fleets on their way to it.
QWidget *createStarInspector(Models &models, const Input &input);

} // namespace tf::betelgeuse
