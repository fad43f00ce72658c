#pragma once

#include "controllers/analysis/analysis_board.h"

class QAction;
class QWidget;

namespace tf {

/// Lists the variations, indented under the actions that they replace, over a button for each
/// control.
QWidget *createVariationList(AnalysisBoard &board, const QList<QAction *> &controls);

} // namespace tf
