#pragma once

#include "views/board/game_page.h"

#include <QPixmap>

namespace tf {

/// A frame as the game's own board draws it, at a size in pixels.
QPixmap pictureOf(const GameUi &ui, const Frame &frame, QSize size);

} // namespace tf
