#pragma once

#include "model/games/evopawness/rules/view.h"

#include <QString>

namespace tf::evopawness {

/// The view as lines of plain text, for a terminal.
QString diagramOf(const View &view);

} // namespace tf::evopawness
