#pragma once

#include "model/core/seat.h"
#include "model/games/evopawness/rules/board.h"
#include "model/items/grid_model.h"

// What the EvoPawness item models hold.

namespace tf::evopawness {

/// A piece, alive or fallen.
struct PieceRow
{
    Piece piece;
    SeatColor color = SeatColor::Blue;
    bool canBeMoved = false; ///< The viewer may move or attack with it now.
    bool canGrow = false;    ///< The viewer may activate or evolve it now.
    int number = 0;          ///< Its place in Board::pieces, which it keeps for the whole game.

    QString title() const;
    QString text() const;
    bool operator==(const PieceRow &) const = default;
};

/// A square. The model's rows are ranks and its columns files, both from 0.
struct Cell
{
    Square square = Square::None;
    std::optional<PieceRow> occupant;
    std::optional<Bonus> rune;
    int runeGain = 0; ///< Of a rune whose bonus is known.
    bool isRuneSpot = false;
    bool isInLastAction = false;
    bool hasKingUnderAttack = false;

    QString text() const;
    bool operator==(const Cell &) const = default;
};

/// A square that the selected piece reaches.
struct Target
{
    Square square = Square::None;
    std::optional<Action> action; ///< The move or attack that the viewer may play here.
    int damage = 0;
    int hpLeft = 0; ///< The victim's, after the attack.
    bool hasRune = false;
    bool isPointedAt = false;

    bool kills() const { return damage > 0 && hpLeft == 0; }
    /// Empty if there is no action.
    QString text() const;
    bool operator==(const Target &) const = default;
};

struct PlayerRow
{
    struct Cost
    {
        QString title;
        int mana = 0;
        bool operator==(const Cost &) const = default;
    };

    Seat seat;
    QString side;
    bool isToMove = false;
    int mana = 0;
    int manaMax = 0;
    QList<Cost> costs;

    QString text() const;
    bool operator==(const PlayerRow &) const = default;
};

/// A side's perk, or one of the Gauntlet's gifts.
struct GiftRow
{
    QString id;
    QString name;
    QString help;

    QString text() const;
    bool operator==(const GiftRow &) const = default;
};

QList<GiftRow> perkRows(Perks perks);

/// One thing that a piece can do, or cannot do now.
struct Choice
{
    QString title;
    QString detail;
    QList<Action> actions; ///< The ways to do it; none while it is unavailable.
    QString refusal;
    std::optional<int> cost;
    std::optional<PieceRow> result; ///< What activating or evolving makes of the piece.

    QString text() const;
    bool operator==(const Choice &) const = default;
};

/// A rune that changes its bonus is another rune.
constexpr std::pair<Square, Bonus> keyOf(const Rune &rune)
{
    return {rune.square, rune.bonus};
}

using BoardModel = GridModel<Cell>;
using PieceModel = RowModel<PieceRow, &PieceRow::number>;
using RuneModel = RowModel<Rune, keyOf>;
using TargetModel = RowModel<Target, &Target::square>;
using PlayerModel = RowModel<PlayerRow>;
using GiftModel = RowModel<GiftRow>;
using ChoiceModel = RowModel<Choice>;

constexpr QPoint placeOf(Square square)
{
    return {fileOf(square), rankOf(square)};
}

} // namespace tf::evopawness
