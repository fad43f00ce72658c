#pragma once

#include "controllers/profile/profile_store.h"
#include "model/core/game.h"

#include <QDir>

/// Reads what release 0.2 kept: `library.sqlite`, `records.jsonl`, `puzzles.jsonl` and the
/// tutorials in the settings. It changes none of them, and the same files always give the same
/// keys.
namespace tf::migration {

bool isDue(const QDir &folder);

/// Gives what the user should be told of anything that could not be read. It works on a copy of the
/// library in the scratch folder.
QStringList run(const Catalog &catalog, const QDir &folder, const QDir &scratch,
                ProfileStore &store);

} // namespace tf::migration
