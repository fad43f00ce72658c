#pragma once

#include "controllers/client/timeline.h"

#include <QWidget>

namespace tf {

/// Lists the actions so far, over a slider. Both look back through the game.
class HistoryPanel : public QWidget
{
    Q_OBJECT

public:
    /// The controls become buttons beside the slider.
    HistoryPanel(HistoryModel &history, Timeline &timeline, const QList<QAction *> &controls);
};

} // namespace tf
