#pragma once

#include "controllers/arena/arena_game.h"
#include "controllers/arena/fixture_list.h"

// Each save of a run says which run it belongs to, so a folder needs nothing else to be resumed,
// and folders can be merged by copying.

namespace tf {

Status saveGameOfRun(const ArenaPlan &plan, const PlayedGame &game);

/// The numbers of the saves in the plan's folder that have its prefix, in order.
QList<int> savedNumbers(const ArenaPlan &plan);

/// The plan's fixture, seated to agree with any saved game of the same deal: earlier versions
/// never swapped a deal's games.
Fixture fixtureOfRun(const ArenaPlan &plan, const FixtureList &fixtures, int number);

/// Refuses a save that was made under other settings, naming the difference. The catalog must
/// outlive the game.
Expected<PlayedGame> loadGameOfRun(const ArenaPlan &plan, const Fixture &fixture,
                                   const Catalog &catalog);
/// The same check, without playing the game through.
Status checkGameOfRun(const ArenaPlan &plan, const Fixture &fixture);
/// Those that a save was made under.
Expected<QJsonObject> settingsOfRun(const ArenaPlan &plan, int number);

/// Moves a save into the subfolder `superseded`, so that its game is played again.
Status supersedeGameOfRun(const ArenaPlan &plan, int number);

} // namespace tf
