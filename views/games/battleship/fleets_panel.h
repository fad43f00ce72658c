#pragma once

#include "model/items/battleship/models.h"

class QWidget;

namespace tf::battleship {

/// For each side: the fleet list with its damage, and the shots fired.
QWidget *createFleetsPanel(Models &models);

} // namespace tf::battleship
