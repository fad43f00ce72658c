#pragma once

#include "model/core/position.h"
#include "model/core/seat.h"

namespace tf {

/// All that the screen may show at one moment. The item models are filled from this alone.
struct Frame
{
    /// What brought this frame about, and so whether there is anything to animate.
    enum class Cause { NewMatch, Action, Seek, HandOver };

    Cause cause = Cause::NewMatch;
    Viewer viewer = Viewer::bystander();
    std::shared_ptr<const SeatView> view;
    std::shared_ptr<const Events> lastEvents; ///< Of the last step; null at the start.
    QList<Seat> seats;
    int step = 0; ///< How many lines of the viewer's history led here.
    int turn = 0;
    std::optional<int> toMove;
    bool isLookingBack = false;  ///< This is not where the game stands, so nobody may act.
    bool awaitsHuman = false;    ///< The viewer may act now.
    bool awaitsHandOver = false; ///< The human to move has yet to take the screen.
    std::optional<Outcome> outcome;

    /// Whether it is reason enough to bring back someone who looks back while the game goes on.
    bool callsViewerBack(bool wasTheirTurn) const
    {
        return cause != Cause::Action || outcome || (awaitsHuman && !wasTheirTurn);
    }
};

} // namespace tf
