#pragma once

#include "model/core/game.h"

class QWidget;

namespace tf {

/// Opens the game's page of the manual beside the window, so that play can go on.
void showHowToPlay(const Game &game, QWidget &window);
void showAbout(const Catalog &catalog, QWidget &window);

} // namespace tf
