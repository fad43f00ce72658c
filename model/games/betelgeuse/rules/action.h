#pragma once

#include "model/games/betelgeuse/rules/sky.h"

#include <variant>

namespace tf::betelgeuse {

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
    int keep = 0; ///< It sends only the ships above so many.

    bool operator==(const Rally &) const = default;
};

/// More than any garrison can reach.
inline constexpr int largestReserve = 99'999'999;

/// What one star does whenever its owner ends a turn.
struct StandingOrder
{
    int to = noStar; ///< If it is noStar, the star has no order.
    int keep = 0;

    bool operator==(const StandingOrder &) const = default;
};

/// What a seat's standing orders, one for each star, would launch if it ended its turn now.
Orders standingLaunches(const Sky &sky, const std::vector<StandingOrder> &rallies, int seat);

struct Cancel
{
    int launch = 0; ///< Among the seat's launches of this turn, from 0.
};

struct End
{
};

using Action = std::variant<End, Launch, Rally, Cancel>;

} // namespace tf::betelgeuse
