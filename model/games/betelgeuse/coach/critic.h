#pragma once

#include "model/core/coach.h"
#include "model/games/betelgeuse/rules/view.h"

namespace tf::betelgeuse {

// These take the view of the seat to move. Given a time, they think for as many nodes as fit in it,
// up to a review's usual time, and with a fixed seed. So a hint and a review agree on a position.

/// `master`'s plan for the rest of the turn.
Hint adviceFor(const View &view, const Thinking &thinking);

/// All the launches of this turn together, against the advice for the turn as it began. A turn
/// with no ships to send is not judged, and so has no `punishment`.
Judgement judgeTurn(const View &view, const Thinking &thinking);

/// One order, if the rest of the turn is played well.
Judgement judgeOrder(const Action &order, const View &view, const Thinking &thinking);

} // namespace tf::betelgeuse
