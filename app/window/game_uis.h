#pragma once

#include "views/board/game_page.h"

namespace tf {

/// How each game of the catalog appears in the window.
QList<GameUi> builtInGameUis();

} // namespace tf
