#pragma once

#include "model/core/bot.h"
#include "model/games/battleship/bots/hiding_habits.h"
#include "model/games/battleship/rules/sea.h"

namespace tf::battleship {

/// What the ends of earlier games showed of a rival, oldest first.
struct Rival
{
    std::vector<Layout> fleets;
    std::vector<QList<Shot>> hunts;
};

inline constexpr Level firstToRemember = Level::Skilled;

Decision<Layout> placeFleet(const Rules &rules, const Thinking &thinking, const Rival &rival = {});

/// A level's way of shooting, with what it has learnt of one rival.
class Shooter
{
public:
    Shooter(const Rules &rules, Level level, const Rival &rival = {});
    /// As `master`, but with a belief that never changes. The coach's takes all layouts as alike.
    Shooter(const Rules &rules, Belief belief) : m_rules(rules), m_belief(std::move(belief)) {}

    /// The next shot, from the answers to its earlier ones. It ignores the level that it is given.
    Decision<Cell> aim(const QList<Shot> &shots, const Thinking &thinking) const;

private:
    Rules m_rules;
    Level m_level = Level::Master;
    Belief m_belief;
    std::optional<HidingHabits> m_habits;
};

} // namespace tf::battleship
