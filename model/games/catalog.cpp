#include "model/games/catalog.h"

#include "model/core/game_adapter.h"
#include "model/games/battleship/battleship.h"
#include "model/games/betelgeuse/betelgeuse.h"
#include "model/games/evopawness/evopawness.h"

namespace tf {

const Catalog &builtInGames()
{
    static const Catalog catalog{{
        makeGame<evopawness::EvoPawness>(),
        makeGame<battleship::Battleship>(),
        makeGame<betelgeuse::Betelgeuse>(),
    }};
    return catalog;
}

} // namespace tf
