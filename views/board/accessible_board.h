#pragma once

namespace tf {

// QGraphicsView shows a screen reader none of its items, so each board lists its places instead.

class BoardView;

void makeBoardsAccessible();
/// Has a screen reader speak the place that the keyboard has moved to.
void announceCursor(BoardView &board);

} // namespace tf
