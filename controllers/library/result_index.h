#pragma once

#include "controllers/library/database.h"
#include "model/core/game.h"
#include "model/statistics/career.h"

#include <memory>

namespace tf {

QString resultsPath();

/// The tables `results` and `ratings`, up to date with `records.jsonl`. That file is the record:
/// these only save reading it all, and are made anew if it is changed other than by adding to it.
std::unique_ptr<Database> openResultIndex();

/// First adds a row to `ratings` for each of the game's rated results that has none yet.
Career careerAt(Database &index, const Game &game);

} // namespace tf
