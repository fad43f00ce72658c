#include "app/window/fronts.h"

#include "views/battleship/page.h"
#include "views/betelgeuse/page.h"
#include "views/evopawness/page.h"

namespace tf {

QList<GameFront> builtInFronts()
{
    return {evopawness::front(), battleship::front(), betelgeuse::front()};
}

} // namespace tf
