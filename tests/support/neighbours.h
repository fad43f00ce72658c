#pragma once

#include "tests/support/matches.h"

namespace tf::test {

/// Betelgeuse with two homes a turn apart on a map of four cells.
inline Setup neighbours(const QJsonObject &changes = {})
{
    const Setup setup = setupOf("betelgeuse", {{"width", 2},
                                               {"height", 2},
                                               {"stars", 2},
                                               {"layout", "fair"},
                                               {"startShips", 10},
                                               {"productionMin", 5},
                                               {"productionMax", 5}});
    return setupOf("betelgeuse", setup.rules.with(changes).toJson());
}

} // namespace tf::test
