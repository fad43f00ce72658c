#include "model/games/evopawness/bots/habits.h"

#include "model/games/evopawness/zero/geometry.h"

#include <algorithm>
#include <array>

namespace tf::evopawness {

namespace {

/// How many moves nearer to a square a move brings its piece: 1, 0 or -1.
int progressTo(Square goal, Piece piece, Action move)
{
    const int before = StepDistances(piece).to(goal);
    piece.square = move.to;
    return std::clamp(before - StepDistances(piece).to(goal), -1, 1);
}

int progressToRune(const Board &board, const Piece &piece, Action move)
{
    if (board.runeAt(move.to))
        return 2;
    const Rune nearest = std::ranges::min(
        board.runes, {}, [&](const Rune &rune) { return StepDistances(piece).to(rune.square); });
    return progressTo(nearest.square, piece, move);
}

bool isAtHome(Square square, int seat)
{
    return (seat == white ? rankOf(square) : boardSize - 1 - rankOf(square)) < 3;
}

} // namespace

bool nearlyFinishesTheKing(Action action, const Board &board)
{
    return action.type == Action::Type::Attack && board.pieceAt(action.to)->kind == Kind::King
           && board.blowsToKill(*board.pieceAt(action.from), *board.pieceAt(action.to)) <= 2;
}

Score Tastes::of(Action action, const Board &board, const Rules &rules) const
{
    const int seat = board.toMove();
    const Square king = board.king(1 - seat).square;
    const Score spending = board.mana[seat] < rules.manaMax ? -thrift : 0;
    switch (action.type) {
    case Action::Type::Attack:
        return strike + (action.to == king ? 2 * charge : 0);
    case Action::Type::Move: {
        const Piece &piece = *board.pieceAt(action.from);
        return (piece.kind == Kind::Soldier ? march : 0) + charge * progressTo(king, piece, action)
               + rune * progressToRune(board, piece, action)
               - (isAtHome(action.to, seat) ? 0 : home);
    }
    case Action::Type::Evolve:
        return spending + std::array{0, knight, rook, bishop, queen}.at(std::size_t(action.into));
    case Action::Type::Activate:
        return spending;
    case Action::Type::Pass:
        break;
    }
    return 0;
}

ActionList noticedAmong(const ActionList &actions, int sight)
{
    ActionList near = actions;
    near.removeIf([sight](Action action) {
        return action.type == Action::Type::Attack
               && distanceBetween(action.from, action.to) > sight;
    });
    return near.isEmpty() ? actions : near;
}

} // namespace tf::evopawness
