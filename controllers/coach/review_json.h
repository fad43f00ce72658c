#pragma once

#include "controllers/coach/reviewed_action.h"

namespace tf {

/// A review as the library keeps it.
QByteArray encodeReview(const QList<ReviewedAction> &actions);

/// Empty unless it is whole, and of a game with so many seats.
QList<ReviewedAction> decodeReview(const QByteArray &bytes, int seats);

} // namespace tf
