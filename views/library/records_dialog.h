#pragma once

#include "model/core/game.h"

class QWidget;

namespace tf {

void showRecords(const Catalog &catalog, QWidget &window);

} // namespace tf
