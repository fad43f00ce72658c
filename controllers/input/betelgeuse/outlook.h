#pragma once

#include "model/items/betelgeuse/models.h"

namespace tf::betelgeuse {

/// What launches to one star can expect, from the fleets and standing orders that are known.
struct Outlook
{
    enum class Errand { Capture, Hold, Reinforce };

    Errand errand = Errand::Capture;
    int arrival = 0;            ///< Of the last of them.
    int lastBattle = 0;         ///< The turn of the last known rival's arrival, if that is later.
    std::optional<Seat> holder; ///< Of the goal, by then.
    Figure garrison;            ///< That they join, or that all the sender's fleets must beat.
    int otherShips = 0;         ///< The sender's, that land there by then.
    /// To capture the star, or to hold it to the last battle; none if there is no fight, or fog
    /// hides the garrison.
    std::optional<Chance> chance;
    std::optional<Chance> chanceToKeep; ///< After a capture, to the last battle.
    bool isTooLate = false;             ///< The game ends first.

    /// For one or more launches with the same goal, by the seat to move.
    static Outlook of(const Orders &launches, const Models &models);
    QString chanceText() const { return chance ? chance->text() : QString(); }
    QString text() const;
};

} // namespace tf::betelgeuse
