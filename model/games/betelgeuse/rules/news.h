#pragma once

#include "model/core/position.h"
#include "model/games/betelgeuse/rules/event.h"
#include "model/games/betelgeuse/rules/view.h"

// Which events deserve a player's attention.

namespace tf::betelgeuse {

/// Whether a seat that is skipping turns can pass over these. The view is its own, just after.
bool isRoutineNews(const std::vector<Event> &events, const View &view, int seat);

/// The event in a turn's summary. Its text is empty if it has no place there.
Brief briefOf(const Event &event);

} // namespace tf::betelgeuse
