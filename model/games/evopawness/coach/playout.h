#pragma once

#include "model/games/evopawness/rules/board.h"

#include <functional>
#include <vector>

namespace tf::evopawness {

/// A line as the rules play it out. It ends before any action that would be illegal, or would kill
/// or not, depending on what a random rune gives. So whatever it shows can really happen.
class Playout
{
public:
    struct Step
    {
        int ply = 0;
        Action action;
        int actor = -1;  ///< Its place in `pieces`.
        int victim = -1; ///< The same, for an attack.
        Board before;
        Board after;

        int seat() const { return before.toMove(); }
        const Piece &piece() const { return before.pieces[actor]; }
        const Piece &target() const { return before.pieces[victim]; }
        bool isBlow() const { return victim >= 0; }
        int damage() const { return before.blowOf(piece(), target()); }
        int blowsToKill() const { return before.blowsToKill(piece(), target()); }
        bool hitsKing() const { return isBlow() && target().kind == Kind::King; }
        bool kills() const { return isBlow() && !after.pieces[victim].isAlive(); }
        bool killsPiece() const { return kills() && !hitsKing(); }
        bool evolves() const { return action.type == Action::Type::Evolve; }
        bool takesRune() const
        {
            return action.type == Action::Type::Move && before.runeAt(action.to);
        }
    };
    using Test = std::function<bool(const Step &)>;

    /// The line's first action is legal.
    Playout(const std::vector<Action> &line, const Board &board, const Rules &rules);

    const std::vector<Step> &steps() const { return m_steps; }
    const Step &first() const { return m_steps.front(); }
    const Step &last() const { return m_steps.back(); }
    /// The other seat's answer to the first, if there is one.
    const Step *reply() const { return m_steps.size() > 1 ? &m_steps[1] : nullptr; }

    // These go by one seat's steps.
    const Step *find(int seat, const Test &test) const;
    int count(int seat, const Test &test) const;
    /// The HP that the seat takes by the steps that pass.
    int damageBy(int seat, const Test &test) const;
    /// The worth of what it kills, less that of what it loses.
    int gainOf(int seat) const;

private:
    std::vector<Step> m_steps;
};

} // namespace tf::evopawness
