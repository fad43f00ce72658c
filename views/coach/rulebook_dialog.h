#pragma once

#include "views/board/game_page.h"

namespace tf {

void showRulebook(const GameUi &ui, const PublicSetup &setup, const SeatView &start,
                  QWidget &window);

} // namespace tf
