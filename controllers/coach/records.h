#pragma once

#include "model/match/match.h"

namespace tf {

/// The user's results against bots, by game, preset and opponent.
namespace records {

/// The strongest player that a lone human faces; nothing for any other seating.
std::optional<Player> opponentIn(const Setup &setup);
/// Adds the result of a game that has an opponent, and that is over or has put the human out.
Status add(const Match &match);

QStringList headings();
QList<QStringList> table(const Catalog &catalog);
/// Such as "Your record here: 3 won, 0 drawn, 1 lost."
QString summaryFor(const Match &match);

} // namespace records

} // namespace tf
