#pragma once

#include "controllers/coach/reviewed_action.h"
#include "model/match/match.h"

#include <functional>

namespace tf {

struct ReviewPlan
{
    Viewer viewer = Viewer::spectator();
    QList<int> seats; ///< Whose actions to grade, as far as the viewer knows what they knew.
    int length = 0;   ///< How many of the entries to go through.
    Thinking limits{.time = std::chrono::milliseconds(100)}; ///< For each action.
};

/// Grades each action on its seat's view alone. It blocks until done, or until the limits are
/// stopped.
void reviewMatch(Match match, const ReviewPlan &plan,
                 const std::function<void(const ReviewedAction &)> &onAction);

} // namespace tf
