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
    /// For each action. Each thread takes actions of its own.
    Thinking limits{.time = std::chrono::milliseconds(100), .threads = everyCore()};

    static int everyCore();
    /// Every seat's actions, as a spectator sees them.
    static ReviewPlan whole(const Match &match);
};

using ReviewReport = std::function<void(const ReviewedAction &)>;

/// Grades each action on its seat's view alone, and gives them in order. It blocks until done, or
/// until the limits are stopped. Meanwhile it reports them one at a time, from any thread: first to
/// last, or last to first if the game's coach has a reviewer.
QList<ReviewedAction> reviewMatch(Match match, const ReviewPlan &plan,
                                  const ReviewReport &onAction = {});

/// Judges another action in place of a review's fault, at least as strictly as that review would.
/// Where a turn is many orders, it is a whole one, joined by semicolons, and the view is that from
/// which it is ended.
Judgement judgeTry(const Coach &coach, const SeatView &view, const ReviewedAction &fault,
                   const QString &action, const Thinking &limits);
/// What a try is given: a review's time for the position, and again for the one after it.
Thinking limitsOfTry();

} // namespace tf
