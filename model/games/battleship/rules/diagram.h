#pragma once

#include "model/games/battleship/rules/view.h"

#include <QString>

namespace tf::battleship {

/// The view as lines of plain text, for a terminal.
QString diagramOf(const View &view);

} // namespace tf::battleship
