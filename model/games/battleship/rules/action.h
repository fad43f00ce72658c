#pragma once

#include "model/games/battleship/rules/sea.h"

#include <optional>
#include <variant>

namespace tf::battleship {

/// Placing the fleet, or a shot.
using Action = std::variant<Layout, Cell>;

/// What an action caused, which both seats are told.
struct Event
{
    int seat = 0;
    std::optional<Shot> shot; ///< None when the seat has placed its fleet.

    bool operator==(const Event &) const = default;
};

} // namespace tf::battleship
