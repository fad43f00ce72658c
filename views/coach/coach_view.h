#pragma once

#include "views/shell/window_controllers.h"

#include <QWidget>

namespace tf {

/// Puts the coach around the board: a tutorial's instructions above, the overlay's line and a
/// review below.
class CoachView : public QWidget
{
    Q_OBJECT

public:
    CoachView(QWidget *board, const WindowControllers &controllers, QAction &playFromHere);
};

} // namespace tf
