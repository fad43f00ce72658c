#pragma once

#include "model/core/character.h"
#include "model/items/evopawness/rows.h"

// What the Gauntlet's item models hold.

namespace tf::evopawness {

/// One battle on the road of a run.
struct StopRow
{
    enum class State { Ahead, Next, Won, Lost };

    int number = 0; ///< From 0.
    QString portrait;
    QString name;
    State state = State::Ahead;
    bool isBoss = false;

    QString text() const;
    bool operator==(const StopRow &) const = default;
};

struct PairRow
{
    GiftRow own;
    GiftRow rivals;

    QString text() const;
    bool operator==(const PairRow &) const = default;
};

struct StartingArmyRow
{
    QString name;
    QString help; ///< Or else what opens it.
    QList<Piece> troops;
    bool isOpen = false;
    int bestTier = 0; ///< That has been won with it.

    QString text() const;
    bool operator==(const StartingArmyRow &) const = default;
};

/// As the pieces will stand on the board, with the king first.
QList<PieceRow> rowsOfArmy(const Piece &king, const QList<Piece> &troops);

} // namespace tf::evopawness
