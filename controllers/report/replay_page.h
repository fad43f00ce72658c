#pragma once

#include "controllers/report/html.h"
#include "model/match/match.h"

// A game to step through in a browser, up to its cursor and with nothing hidden. It has neither
// the seed nor any program's command.

namespace tf {

QByteArray reportStyle();
/// Draws any replay of this game, with its art.
QByteArray replayScript(const Game &game);

/// Who played, such as "Ada v Alan".
QString replayTitle(const Match &match);
/// The content of a page that has the style, and the script after it.
Html replayBody(const Match &match);
/// One file that needs no other.
QByteArray standaloneReplay(const Match &match);

} // namespace tf
