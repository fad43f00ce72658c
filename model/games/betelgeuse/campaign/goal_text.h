#pragma once

#include "model/games/betelgeuse/campaign/goal.h"

namespace tf::betelgeuse {

/// Puts a mission's goal, and how an attempt at it stands, into words.
class GoalText
{
public:
    GoalText(const Goal &goal, const Mission &mission);

    QString task() const;
    /// From bronze to gold, if there are any.
    QStringList medals() const;
    /// How an attempt stands, or why it has ended.
    QString standing(const View &view, Verdict::State state,
                     const std::optional<Outcome> &outcome) const;
    /// On the stars that it is about.
    QList<Mark> marks(const View &view) const;

private:
    QString starNames(const QList<int> &stars) const;
    QString seatNames(const QList<int> &seats) const;
    QString demands(const Terms &terms) const;
    QString figures(const View &view) const;

    Goal m_goal;
    Rules m_rules;
    QStringList m_names;
};

} // namespace tf::betelgeuse
