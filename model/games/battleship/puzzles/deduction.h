#pragma once

#include "model/games/battleship/bots/knowledge.h"

#include <QString>

namespace tf::battleship {

/// Whether every fleet that gives these answers has a ship on the cell. False if that is not
/// proven.
bool isCertainHit(const Rules &rules, QList<Shot> shots, Cell cell);

/// The cells of a fleet that have not been shot.
std::vector<Cell> cellsLeft(const Sea &sea);

/// For a cell on which no fleet has a ship, a sentence that says why not.
QString whyItIsWater(const Knowledge &known, Cell cell);

} // namespace tf::battleship
