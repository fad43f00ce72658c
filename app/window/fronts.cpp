#include "app/window/fronts.h"

#include "views/evopawness/page.h"

namespace tf {

QList<GameFront> builtInFronts()
{
    return {evopawness::front()};
}

} // namespace tf
