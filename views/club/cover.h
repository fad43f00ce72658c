#pragma once

#include "views/board/game_page.h"

namespace tf {

/// Fills an area with the middle of a game's cover, with rounded corners.
void paintCover(QPainter &painter, const GameUi &ui, const QRect &area, qreal radius);

} // namespace tf
