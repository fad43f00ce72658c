#pragma once

#include "controllers/analysis/analysis_board.h"
#include "controllers/analysis/best_lines.h"

class QWidget;

namespace tf {

/// Shows the best lines. Choosing an action in one plays the line up to it.
QWidget *createLinesStrip(BestLines &best, AnalysisBoard &board);

} // namespace tf
