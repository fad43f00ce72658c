#pragma once

#include "controllers/input/battleship/input.h"

class QWidget;

namespace tf::battleship {

/// For each side: the fleet list with its damage, and the shots fired. A ship that is being
/// arranged can be selected in its list, as on the sea.
QWidget *createFleetsPanel(Models &models, Input &input);

} // namespace tf::battleship
