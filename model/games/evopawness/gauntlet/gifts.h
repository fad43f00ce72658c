#pragma once

#include "model/games/evopawness/gauntlet/army.h"

namespace tf::evopawness {

/// What is on offer between battles: a perk, or a change to an army.
struct Gift
{
    QString id; ///< Stored runs name it, and so does its emblem.
    QString name;
    QString help;
    /// From 1 to 3, in the player's hands and in a rival's. It is paired with a gift of the same
    /// worth, and is never a rival's if that is 0.
    int worth = 0;
    int worthToRivals = 0;
    std::optional<Perk> perk;
    void (*change)(Army &) = nullptr;
    /// If set, it is offered only to a player's army that has a use for it.
    bool (*suits)(const Army &) = nullptr;

    void giveTo(Army &army) const;
};

const QList<Gift> &allGifts();
/// Null if there is none.
const Gift *giftNamed(const QString &id);
const Gift &giftOf(Perk perk);

/// A gift for the player, and the price of it: one for every later rival.
struct GiftPair
{
    const Gift *own = nullptr;
    const Gift *rivals = nullptr;

    bool operator==(const GiftPair &) const = default;
};

} // namespace tf::evopawness
