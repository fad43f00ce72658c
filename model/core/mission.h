#pragma once

#include "model/core/puzzle.h"

namespace tf {

/// One battle of a campaign, as data: a start, the rivals and a goal.
struct Mission
{
    QString id; ///< Lower-case letters, digits and dashes.
    const Game *game = nullptr;
    QString title;
    QString briefing;
    RuleSet rules;
    Seed seed = 0;
    QJsonObject start;
    int seat = 0; ///< The player's.
    Level rival = Level::Casual;
    QStringList rivalNames; ///< For the other seats, in order. The rest are the level's character.
    qint64 nodes = 20'000;  ///< The rivals' thought, at a level that does not fix its own.
    QJsonObject goal;       ///< In the terms of the game's Campaign.
    bool isFinal = false;   ///< There is one attempt, with no help and nothing taken back.
    QStringList solution;   ///< With the rivals' actions.

    /// The action of the rival whose view this is. The same view always gets the same one.
    QString reply(const SeatView &view) const;
    /// What the names of all its milestones begin with.
    QString milestonePrefix() const;
    /// The name under which the profile keeps an attempt that has ended.
    QString milestone(const Verdict &verdict) const;
};

/// Knows one game's missions.
class Campaign
{
public:
    virtual ~Campaign() = default;

    /// Takes the player's view after each of its actions, and once the game is over.
    virtual Verdict judge(const Mission &mission, const SeatView &view,
                          const std::optional<Outcome> &outcome) const = 0;
};

} // namespace tf
