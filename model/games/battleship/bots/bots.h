#pragma once

#include "model/core/bot.h"
#include "model/games/battleship/rules/sea.h"

namespace tf::battleship {

Decision<Layout> placeFleet(const Rules &rules, const Thinking &thinking);

/// A bot's next shot, from the answers to its earlier ones alone.
Decision<Cell> aim(const Rules &rules, const QList<Shot> &shots, const Thinking &thinking);

} // namespace tf::battleship
