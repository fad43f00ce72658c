#pragma once

namespace tf {
class GoalForm;
}

namespace tf::betelgeuse {

/// A table of the terms, with a column each for the goal, silver and gold.
GoalForm *createGoalForm();

} // namespace tf::betelgeuse
