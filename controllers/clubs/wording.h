#pragma once

#include "controllers/clubs/club_game.h"
#include "controllers/clubs/entry_model.h"
#include "model/core/game.h"

namespace tf {

// How what a club tells is put to the user.

/// A game that this version does not know goes by its id.
QString gameTitle(const club::Terms &terms, const Catalog &catalog);
/// Such as "Original · 5 min, plus 3 s a turn · rated".
QString termsText(const club::Terms &terms, const Catalog &catalog);
/// Such as "Battleship with Bo".
QString ownGameTitle(const club::Card &card, const Catalog &catalog);
/// How a game of the member's own has ended, as a sentence.
QString endingText(const club::Card &card, const Catalog &catalog);

Entry entryOf(const club::OpenSeek &seek, const QString &ownName, const Catalog &catalog);
/// For a game to watch.
Entry entryOf(const club::Card &card, const Catalog &catalog);
/// With no connection, a move that waits to be sent is shown in place of the turn.
Entry entryOf(const ClubGame &game, bool isConnected, const Catalog &catalog);
Entry entryOf(const club::MemberCard &member, const QString &ownName, const Catalog &catalog);

} // namespace tf
