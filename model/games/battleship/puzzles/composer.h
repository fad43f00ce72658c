#pragma once

#include "model/core/puzzle.h"

namespace tf::battleship {

QList<Difficulty> seaDifficulties();

/// As Puzzler::compose(). People share these by number, so what a number gives must never change.
Puzzle composeSea(const Game &game, int difficulty, int number);

} // namespace tf::battleship
