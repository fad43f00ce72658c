#pragma once

#include "model/core/coach.h"
#include "model/items/row_model.h"

namespace tf {

/// What the coach wants shown on the board.
using MarkModel = RowModel<Mark>;

} // namespace tf
