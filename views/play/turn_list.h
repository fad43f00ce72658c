#pragma once

#include "controllers/client/timeline.h"

class QTableView;

namespace tf {

/// The history with one entry a turn. Choosing one looks back to the end of that turn.
QTableView *createTurnList(const HistoryModel &history, Timeline &timeline);

} // namespace tf
