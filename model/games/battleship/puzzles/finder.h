#pragma once

#include "model/core/puzzle.h"
#include "model/games/battleship/rules/sea.h"

namespace tf::battleship {

/// As Puzzler::find(). Each has only the first letter of its id.
QList<Puzzle> findPuzzles(const Game &game, Seed seed,
                          const std::function<void(int, int)> &onProgress);

/// A hit earns another shot, so that the solver keeps the turn.
RuleSet puzzleRules(const RuleSchema &schema, int side, const QJsonArray &ships,
                    const char *touching, bool announceSunk);
/// To sink what is left of a fleet. It has no rating yet.
Puzzle puzzleAt(const Game &game, const RuleSet &set, const Sea &sea, Random &random);

} // namespace tf::battleship
