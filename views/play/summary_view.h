#pragma once

#include "model/items/result_summary.h"

class QWidget;

namespace tf {

/// The placings of a finished game, over their chart.
QWidget *createSummaryView(const ResultSummary &summary);

} // namespace tf
