#pragma once

#include "model/games/evopawness/rules/board.h"

#include <unordered_map>

namespace tf::evopawness {

bool isEvolved(const Piece &piece);

/// Proves forced wins, by trying every action of both sides. It takes no random rune into account.
/// Wins are counted in the winner's own actions.
class Solver
{
public:
    explicit Solver(const Rules &rules);
    /// For the hunter, it also counts as a win to have killed more evolved pieces since the start
    /// than it has lost, if no answer can undo that or win the game.
    Solver(const Rules &rules, const Board &start, int hunter);

    /// How soon the seat to move can force a win, if it can within so many actions.
    std::optional<int> quickestWin(const Board &board, int most);
    /// Those after which it still wins in time. They count among its actions.
    ActionList winningActions(const Board &board, int actions);
    /// Whether the seat to move loses within so many of the other's actions, whatever it does.
    bool isLost(const Board &board, int actions);
    /// Those after which the other seat cannot force a win within so many actions.
    ActionList holdingActions(const Board &board, int actions);
    /// The action that holds out for good, or else for longest and leaves the fewest ways to win.
    Action bestDefence(const Board &board, int actions);

    qint64 nodes() const { return m_nodes; }

private:
    struct Known
    {
        int noWinWithin = 0;
        int winWithin = std::numeric_limits<int>::max();
    };

    bool wins(const Board &board, int actions);
    bool keepsWin(const Board &board, Action action, int actions);
    bool mayWin(const Board &board, int seat, int actions) const;
    int piecesWon(const Board &board) const;
    bool keepsPiece(const Board &board) const;
    bool hasForceToWin(const Board &board, int seat, int actions) const;
    ActionList attacksFirst(const Board &board) const;

    Rules m_rules;
    int m_largestGain; ///< In ATK, from any one action.
    std::optional<int> m_hunter;
    int m_piecesWonBefore = 0;
    std::unordered_map<std::uint64_t, Known> m_known;
    std::unordered_map<int, Action> m_lastDefences; ///< By the actions that were left.
    qint64 m_nodes = 0;
};

} // namespace tf::evopawness
