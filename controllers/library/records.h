#pragma once

#include "model/match/setup.h"

namespace tf {

/// The user's results against bots, by game, preset and opponent.
namespace records {

/// Adds the result of a game whose setup has an opponent.
Status add(const Setup &setup, int utility, int turns, bool isAssisted);

QStringList headings();
QList<QStringList> table(const Catalog &catalog);
/// Such as "Your record here: 3 won, 0 drawn, 1 lost."
QString summaryFor(const PublicSetup &setup);

} // namespace records

} // namespace tf
