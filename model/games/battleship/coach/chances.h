#pragma once

#include "model/games/battleship/bots/knowledge.h"

namespace tf::battleship {

/// Each cell's chance of a ship, if every layout that fits the shots is equally likely.
CellMap shipChances(const Rules &rules, const Sea &sea);

} // namespace tf::battleship
