#include "controllers/input/input_controller.h"

namespace tf {

void InputController::present(const Frame &frame)
{
    // A selected row may go while the models are half filled, and no view may read them then.
    QSignalBlocker quiet(this);
    follow(frame);
    quiet.unblock();
    emit changed();
}

} // namespace tf
