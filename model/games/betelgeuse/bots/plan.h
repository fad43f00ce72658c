#pragma once

#include "model/games/betelgeuse/evaluation/network.h"
#include "model/games/betelgeuse/rules/action.h"

namespace tf::betelgeuse {

/// Why a fleet is sent.
enum class Purpose {
    Take,
    Snipe,   ///< To take a star just after a rival has paid for it.
    Retake,  ///< To win back a star that is about to fall.
    Raid,    ///< To wear a garrison down, or to catch it gone, with no good chance as things stand.
    Scout,   ///< To learn what fog hides.
    Hold,    ///< To meet fleets that are on their way.
    Regroup, ///< To be nearer the front.
};

/// One fleet of a plan.
struct Sortie
{
    Launch launch;
    Purpose purpose = Purpose::Take;
    int delay = 0; ///< The turns that it waits, so as to land with fleets from farther off.

    bool operator==(const Sortie &) const = default;
};

using Sorties = std::vector<Sortie>;

/// Those that leave in this turn.
Orders ordersOf(const Sorties &sorties);
/// The same in any order.
quint64 hashOf(const Orders &orders);

/// Every seat's orders for one turn.
using JointOrders = std::array<Orders, mostPlayers>;

/// What a seat means to do, and what the network makes of it. With no sortie, it waits.
struct Plan
{
    Sorties sorties;
    Evaluation evaluation;

    Orders orders() const { return ordersOf(sorties); }
};

} // namespace tf::betelgeuse
