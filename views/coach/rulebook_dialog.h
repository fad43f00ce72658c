#pragma once

#include "views/board/game_page.h"

namespace tf {

void showRulebook(const GameUi &ui, const PublicSetup &setup, const SeatView &view,
                  QWidget &window);

} // namespace tf
