#pragma once

#include "model/games/betelgeuse/rules/sky.h"

#include <variant>

namespace tf::betelgeuse {

inline constexpr int noStar = -1;

struct Launch
{
    int from = 0;
    int to = 0;
    int ships = 0;

    bool operator==(const Launch &) const = default;
};

/// One seat's launches of one turn.
using Orders = std::vector<Launch>;

void launchAll(Sky &sky, const Orders &orders);

/// A standing order, or with noStar as its goal, the end of one.
struct Rally
{
    int from = 0;
    int to = noStar;

    bool operator==(const Rally &) const = default;
};

struct Cancel
{
    int launch = 0; ///< Among the seat's launches of this turn, from 0.
};

struct End
{
};

using Action = std::variant<End, Launch, Rally, Cancel>;

} // namespace tf::betelgeuse
