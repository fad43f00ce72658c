#include "model/games/evopawness/puzzles/solver.h"

#include "model/games/evopawness/bots/engine.h"
#include "model/games/evopawness/rules/action_applier.h"

namespace tf::evopawness {

namespace {

int countOthers(const Board &board, int seat)
{
    return int(std::ranges::count_if(board.army(seat).subspan<1>(), &Piece::isAlive));
}

bool canWinAtOnce(const Board &board)
{
    const int defender = 1 - board.toMove();
    const auto canFall = [&](const Piece &piece) { return board.killerOf(piece) != nullptr; };
    return canFall(board.king(defender))
           || (countOthers(board, defender) == 1
               && std::ranges::any_of(board.army(defender), canFall));
}

bool mayLoseEvolvedPiece(const Board &board, int seat)
{
    return std::ranges::any_of(board.army(seat), [&](const Piece &piece) {
        return isEvolved(piece) && board.killerOf(piece) != nullptr;
    });
}

} // namespace

bool isEvolved(const Piece &piece)
{
    return piece.kind != Kind::Soldier && piece.kind != Kind::King;
}

Solver::Solver(const Rules &rules) : m_rules(rules), m_largestGain(rules.runeBonus.atk)
{
    for (const Kind kind : evolvedKinds)
        m_largestGain = std::max<int>(m_largestGain, rules.figuresOf(kind).atk);
}

Solver::Solver(const Rules &rules, const Board &start, int hunter) : Solver(rules)
{
    m_hunter = hunter;
    m_piecesWonBefore = piecesWon(start);
}

std::optional<int> Solver::quickestWin(const Board &board, int most)
{
    for (int actions = 1; actions <= most && !board.isOver(m_rules); ++actions) {
        if (wins(board, actions))
            return actions;
    }
    return std::nullopt;
}

ActionList Solver::winningActions(const Board &board, int actions)
{
    ActionList list = attacksFirst(board);
    list.removeIf([&](Action action) { return !keepsWin(board, action, actions); });
    return list;
}

bool Solver::isLost(const Board &board, int actions)
{
    if (board.hasLost(board.toMove()) || keepsPiece(board))
        return true;
    if (actions <= 0 || board.isOver(m_rules) || !mayWin(board, 1 - board.toMove(), actions))
        return false;

    // What held against one attempt often holds against the next.
    ActionList defences = attacksFirst(board);
    if (auto *last = std::ranges::find(defences, m_lastDefences[actions]); last != defences.end())
        std::rotate(defences.begin(), last, last + 1);
    for (const Action defence : defences) {
        const Board next = boardAfter(board, m_rules, defence);
        if (next.isOver(m_rules) || !wins(next, actions)) {
            m_lastDefences[actions] = defence;
            return false;
        }
    }
    return true;
}

ActionList Solver::holdingActions(const Board &board, int actions)
{
    ActionList list = attacksFirst(board);
    list.removeIf([&](Action action) {
        return quickestWin(boardAfter(board, m_rules, action), actions).has_value();
    });
    return list;
}

Action Solver::bestDefence(const Board &board, int actions)
{
    ActionList holding;
    Action stubbornest;
    std::pair<int, qsizetype> longest{0, 0};
    for (const Action defence : attacksFirst(board)) {
        const Board next = boardAfter(board, m_rules, defence);
        const auto win = quickestWin(next, actions);
        if (!win)
            holding.append(defence);
        if (!win || !holding.isEmpty() || *win < longest.first)
            continue;
        if (const std::pair length{*win, -winningActions(next, *win).size()}; length > longest) {
            longest = length;
            stubbornest = defence;
        }
    }
    return holding.isEmpty() ? stubbornest
                             : Engine(m_rules).analyse(board, holding, {.nodes = 20'000}).best;
}

bool Solver::wins(const Board &board, int actions)
{
    ++m_nodes;
    if (canWinAtOnce(board))
        return true;
    const bool mayWinAPiece =
        m_hunter && (piecesWon(board) > 0 || mayLoseEvolvedPiece(board, 1 - *m_hunter));
    if ((actions == 1 && !mayWinAPiece) || !mayWin(board, board.toMove(), actions))
        return false;

    // The table's key leaves the fallen out.
    Known &known = m_known[TranspositionTable::keyOf(board, m_rules) + piecesWon(board)];
    if (actions <= known.noWinWithin || actions >= known.winWithin)
        return actions >= known.winWithin;
    const bool isWon = std::ranges::any_of(
        attacksFirst(board), [&](Action action) { return keepsWin(board, action, actions); });
    (isWon ? known.winWithin : known.noWinWithin) = actions;
    return isWon;
}

bool Solver::keepsWin(const Board &board, Action action, int actions)
{
    ++m_nodes;
    return isLost(boardAfter(board, m_rules, action), actions - 1);
}

bool Solver::mayWin(const Board &board, int seat, int actions) const
{
    // Perks deal damage that the bound does not count.
    return m_hunter || board.hasPerks() || hasForceToWin(board, seat, actions);
}

int Solver::piecesWon(const Board &board) const
{
    if (!m_hunter)
        return 0;
    int won = -m_piecesWonBefore;
    for (const Piece &piece : board.pieces) {
        if (!piece.isAlive() && isEvolved(piece))
            won += piece.seat == m_hunter ? -1 : 1;
    }
    return won;
}

/// Takes a board on which the hunter has just acted.
bool Solver::keepsPiece(const Board &board) const
{
    const int won = piecesWon(board);
    return won > 0 && !canWinAtOnce(board) && (won > 1 || !mayLoseEvolvedPiece(board, *m_hunter));
}

/// Never false where a win is possible: it supposes that every action but a blow brings the largest
/// gain, and that one is enough to reach the king.
bool Solver::hasForceToWin(const Board &board, int seat, int actions) const
{
    if (countOthers(board, 1 - seat) <= actions)
        return true;
    const Piece &king = board.king(1 - seat);
    int atk = 0;
    bool reachesKing = false;
    for (const Piece &piece : board.army(seat)) {
        if (!piece.isAlive())
            continue;
        atk = std::max<int>(atk, piece.figures.atk);
        reachesKing |= piece.isActive && reachOf(piece).contains(king.square);
    }
    for (int preparing = reachesKing ? 0 : 1; preparing < actions; ++preparing) {
        if (std::min<int>(atk + preparing * m_largestGain, m_rules.maximum.atk)
                * (actions - preparing)
            >= king.figures.hp)
            return true;
    }
    return false;
}

ActionList Solver::attacksFirst(const Board &board) const
{
    ActionList list = board.legalActions(m_rules);
    auto *next = list.begin();
    for (Action &action : list) {
        if (action.type == Action::Type::Attack)
            std::swap(action, *next++);
    }
    return list;
}

} // namespace tf::evopawness
