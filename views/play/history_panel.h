#pragma once

#include "controllers/client/timeline.h"

#include <QWidget>

namespace tf {

/// Lists the actions so far, or the turns where those are long, over a slider. Both look back
/// through the game.
class HistoryPanel : public QWidget
{
    Q_OBJECT

public:
    /// The controls become buttons beside the slider.
    HistoryPanel(Client &client, Timeline &timeline, const QList<QAction *> &controls);
};

} // namespace tf
