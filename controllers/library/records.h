#pragma once

#include "model/match/setup.h"
#include "model/statistics/career.h"

#include <QPointF>

namespace tf {

/// The user's results against bots, by game, preset and opponent.
namespace records {

/// Adds the result of a game whose setup has an opponent.
Status add(const Setup &setup, int utility, int turns, bool isAssisted);

QStringList headings();
QList<QStringList> table(const Catalog &catalog);
/// Such as "Your record here: 3 won, 0 drawn, 1 lost.", and what the game with this seed did to the
/// rating.
QString summaryFor(const PublicSetup &setup, Seed seed);

Career career(const Game &game);
/// Seconds since 1970 and the rating then, oldest first, and thinned out to about so many.
QList<QPointF> ratingHistory(const Game &game, int points);

} // namespace records

} // namespace tf
