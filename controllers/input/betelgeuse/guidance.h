#pragma once

#include "model/items/betelgeuse/models.h"

// What the window says while no order is being prepared.

namespace tf::betelgeuse {

/// Names the viewer's stars that are likely to fall; empty if there are none.
QString threatWarning(const Models &models);
QString idlePrompt(const Models &models);
QString idleTip(const Models &models);

} // namespace tf::betelgeuse
