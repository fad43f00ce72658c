#pragma once

#include "model/items/betelgeuse/models.h"

namespace tf::betelgeuse {

/// What a launch can expect, from the fleets that its sender knows of.
struct Outlook
{
    int arrival = 0;
    std::optional<Seat> holder; ///< Of the goal, by then.
    Figure garrison;
    std::optional<double> chance; ///< To capture; none for a reinforcement or an unknown garrison.
    bool isReinforcement = false;
    bool isTooLate = false; ///< The game ends first.

    static Outlook of(const Launch &launch, const Models &models);
    QString chanceText() const;
    QString text() const;
};

} // namespace tf::betelgeuse
