#pragma once

#include "model/match/setup.h"
#include "model/statistics/career.h"
#include "model/storage/result_log.h"

#include <QPointF>

namespace tf {

class ProfileStore;

/// What a result is rated by, as it was on the day. It is stored with the result, so that retuning
/// a bot never moves a past rating.
struct Stakes
{
    int level = 0;
    double opponentRating = 0;
    double newcomerRating = 0; ///< What the user begins at, if this is their first.
};

/// The user's results against bots, by game, preset and opponent, and the ratings that they give.
namespace records {

// These two take a setup that has an opponent.
LoggedResult resultOf(const Setup &setup, int utility, int turns, bool isAssisted);
/// Nothing unless it is against a level, on one of the game's own presets.
std::optional<Stakes> stakesOf(const PublicSetup &setup);

/// Whether there is a result with that game and seed.
bool has(ProfileStore &store, const LoggedResult &result);
/// One whose key is there already adds nothing. An assisted one is not rated.
void add(ProfileStore &store, const QByteArray &key, const LoggedResult &result,
         const std::optional<Stakes> &stakes);
/// Brings the ratings up to date with the results that this transaction has added.
void rateNewResults(ProfileStore &store);

QStringList headings();
QList<QStringList> table(ProfileStore &store, const Catalog &catalog);
/// Such as "Your record here: 3 won, 0 drawn, 1 lost.", and what the game with this seed did to the
/// rating.
QString summaryFor(ProfileStore &store, const PublicSetup &setup, Seed seed);

Career newCareer(const Game &game);
Career career(ProfileStore &store, const Game &game);
/// Each level that the user has won a rated game against.
QList<Level> levelsBeaten(ProfileStore &store, const Game &game);
/// Seconds since 1970 and the rating then, oldest first, and thinned out to about so many.
QList<QPointF> ratingHistory(ProfileStore &store, const Game &game, int points);

} // namespace records

} // namespace tf
