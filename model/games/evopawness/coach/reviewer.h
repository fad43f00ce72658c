#pragma once

#include "model/core/coach.h"
#include "model/games/evopawness/coach/analyst.h"
#include "model/games/evopawness/rules/view.h"

namespace tf::evopawness {

/// Gives each position of a game one score. An action is worth what the position after it is, so
/// only the actions that were not played are searched, and a position is worth the best of them
/// all.
class BackwardReviewer
{
public:
    /// For about so many nodes in all. A whole game takes the largest table.
    explicit BackwardReviewer(const Rules &rules, qint64 nodes = std::numeric_limits<int>::max())
        : m_analyst(rules, nodes)
    {}

    /// As `Reviewer` has it. The conclusion must not outlive this.
    Conclusion study(const View &view, std::optional<Action> action, const Thinking &thinking);

    /// Whether the dice have a part in the position after the action.
    static bool involvesLuck(const View &view, Action action);

private:
    struct Study
    {
        Board board;
        std::optional<Action> action;
        std::optional<Analysis> threat;
        std::optional<Analysis> own; ///< Where the next position cannot tell.
        std::optional<Advice> others;
    };

    Judgement conclude(const Study &study);
    Analysis inHindsight(Action action) const;
    QList<double> chancesOf(Score score, const Board &board) const;

    Analyst m_analyst;
    Advice m_next; ///< Of the position that was concluded last.
};

} // namespace tf::evopawness
