#pragma once

#include "model/games/evopawness/puzzles/solver.h"

#include <QString>

#include <vector>

namespace tf::evopawness {

enum class Goal {
    Win,     ///< The game.
    Capture, ///< Win an evolved piece.
    Defend,  ///< Stop the other side's forced win.
    Save     ///< Stop it from winning an evolved piece.
};

QString goalId(Goal goal);
std::optional<Goal> goalWithId(const QString &id);

/// What a puzzle asks of the seat to move.
struct Problem
{
    Rules rules;
    Board board;
    Goal goal = Goal::Win;
    int in = 1; ///< The attacker's actions. In a defence, that is the other side.

    bool isDefence() const { return goal == Goal::Defend || goal == Goal::Save; }
    bool isForAPiece() const { return goal == Goal::Capture || goal == Goal::Save; }
    /// Where the attack begins: in a defence, as if the defender had passed.
    Board attackersBoard() const;
    /// The one for its attacker, which the rest take.
    Solver solver() const;

    /// Whether a random rune could have a say before all is decided.
    bool involvesChance() const;
    /// The first actions that meet the goal.
    ActionList keys(Solver &solver) const;
    /// Refuses it unless the attack takes exactly so long, and there is exactly one key.
    Status prove(Solver &solver) const;
    /// The attack against the best defence, for a problem that is proven.
    std::vector<Action> attack(Solver &solver) const;
    /// That attack, or else the action that stops it.
    std::vector<Action> solution(Solver &solver) const;
};

} // namespace tf::evopawness
