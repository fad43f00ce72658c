#pragma once

#include "model/games/betelgeuse/rules/view.h"

#include <QString>

namespace tf::betelgeuse {

/// The view as lines of plain text, for a terminal.
QString diagramOf(const View &view);

} // namespace tf::betelgeuse
