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
    QList<Level> rivalLevels; ///< For the other seats, in order. The rest are of level `rival`.
    QString chapter;

    /// What the id of one that came from a user's file begins with.
    static constexpr QLatin1StringView sharedPrefix{"shared-"};
    static constexpr int bestMedal = 3;

    Level levelOf(int rivalSeat) const;
    /// No two seats have the same.
    QStringList seatNames() const;
    /// The action of the rival whose view this is. The same view always gets the same one.
    QString reply(const SeatView &view) const;
    /// What the names of all its milestones begin with.
    QString milestonePrefix() const;
    /// The name under which the profile keeps an attempt that has ended.
    QString milestone(const Verdict &verdict) const;
};

/// From 1 to Mission::bestMedal.
QString medalName(int medal);

/// Knows one game's missions.
class Campaign
{
public:
    virtual ~Campaign() = default;

    /// Takes the player's view at the start and after every action, until it gives a verdict. While
    /// that is open, it says how the attempt stands, and has the best medal that is still in reach.
    virtual Verdict judge(const Mission &mission, const SeatView &view,
                          const std::optional<Outcome> &outcome) const = 0;

    /// Whether the goal makes sense. The rest takes only missions that have passed.
    virtual Status check(const Mission &mission) const;
    /// The goal in words. Empty if it is just to win.
    virtual QString task(const Mission &) const { return {}; }
    /// What each medal asks, from the lowest. Empty if there are none.
    virtual QStringList medals(const Mission &) const { return {}; }
    /// The best of so many attempts, with the rivals' actions. Empty if the game has no solver.
    virtual QStringList solve(const Mission &, Seed, int /*attempts*/) const { return {}; }
};

} // namespace tf
