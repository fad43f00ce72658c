#pragma once

#include "model/games/betelgeuse/coach/operations.h"

namespace tf::betelgeuse {

QList<Idea> faultIdeas();

/// The plainest way in which a turn fell short of a better one, from the view with which it began.
Reason faultOf(const Sorties &played, const Sorties &better, const View &view);

} // namespace tf::betelgeuse
