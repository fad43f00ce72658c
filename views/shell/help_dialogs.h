#pragma once

#include "model/core/game.h"

class QMainWindow;
class QWidget;

namespace tf {

/// Opens the game's page of the manual beside the window, so that play can go on.
void showHowToPlay(const Game &game, QWidget &window);
/// Lists the board's own keys, and then those of the menus.
void showShortcuts(QMainWindow &window, const QList<QStringList> &boardKeys);
void showAbout(const Catalog &catalog, QWidget &window);

} // namespace tf
