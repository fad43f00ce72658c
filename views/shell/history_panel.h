#pragma once

#include "controllers/game_controller.h"

#include <QWidget>

namespace tf {

/// Lists the actions so far. Activating one goes to the position after it.
class HistoryPanel : public QWidget
{
    Q_OBJECT

public:
    explicit HistoryPanel(GameController &controller);

signals:
    void seekRequested(int cursor);
};

} // namespace tf
