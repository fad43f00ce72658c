#pragma once

#include "views/play/window_controllers.h"

#include <QWidget>

namespace tf {

/// Puts the coach around the board: what a tutorial, a puzzle or a drill asks above, and the
/// overlay's line below.
class CoachView : public QWidget
{
    Q_OBJECT

public:
    CoachView(QWidget *board, const WindowControllers &controllers);
};

} // namespace tf
