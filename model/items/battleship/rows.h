#pragma once

#include "model/core/seat.h"
#include "model/games/battleship/rules/sea.h"
#include "model/items/grid_model.h"

// What the Battleship item models hold.

namespace tf::battleship {

/// One cell of a sea.
struct Water
{
    Cell cell;
    std::optional<Answer> answer; ///< Sunk on every cell that the viewer knows to be a wreck's.
    bool isRuledOut = false;      ///< Not yet shot, but no ship can be here.
    bool canBeShot = false;

    QString text() const;
    bool operator==(const Water &) const = default;
};

/// One shot at a sea.
struct ShotRow
{
    Cell cell;
    Answer answer = Answer::Miss; ///< As in Water.
    bool isLast = false;

    std::pair<int, int> key() const { return {cell.x(), cell.y()}; }
    bool operator==(const ShotRow &) const = default;
};

/// One ship of a fleet, as far as the viewer may know it.
struct ShipRow
{
    int length = 1;
    SeatColor color = SeatColor::Blue;
    std::optional<Ship> place;
    std::optional<quint32> damage; ///< A bit for each cell that is hit.
    std::optional<bool> isAfloat;
    bool isMisplaced = false; ///< While the fleet is being placed.
    int number = 0;           ///< Its place in Rules::ships.

    QString text() const;
    bool operator==(const ShipRow &) const = default;
};

struct PlayerRow
{
    Seat seat;
    bool isToMove = false;
    QString seaTitle;
    QString fleetState;
    int shots = 0; ///< Fired by this seat.
    int hits = 0;

    QString text() const;
    bool operator==(const PlayerRow &) const = default;
};

using SeaModel = GridModel<Water>;
using ShotModel = RowModel<ShotRow, &ShotRow::key>;
using FleetModel = RowModel<ShipRow, &ShipRow::number>;
using PlayerModel = RowModel<PlayerRow>;

} // namespace tf::battleship
