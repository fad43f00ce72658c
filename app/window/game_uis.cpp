#include "app/window/game_uis.h"

#include "views/games/battleship/page.h"
#include "views/games/betelgeuse/page.h"
#include "views/games/evopawness/page.h"

namespace tf {

QList<GameUi> builtInGameUis()
{
    return {evopawness::gameUi(), battleship::gameUi(), betelgeuse::gameUi()};
}

} // namespace tf
