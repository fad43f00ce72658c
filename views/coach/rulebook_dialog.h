#pragma once

#include "views/board/game_page.h"

namespace tf {

void showRulebook(const GameFront &front, const Setup &setup, QWidget &window);

} // namespace tf
