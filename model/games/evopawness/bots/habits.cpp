#include "model/games/evopawness/bots/habits.h"

#include "model/core/attention.h"
#include "model/games/evopawness/zero/geometry.h"

namespace tf::evopawness {

namespace {

/// More than anything else appeals.
constexpr Score irresistible = 600;

int blowsNeeded(Action blow, const Board &board)
{
    const int strength = board.pieceAt(blow.from)->figures.atk;
    return (board.pieceAt(blow.to)->figures.hp + strength - 1) / strength;
}

int rangeOf(Action blow)
{
    return std::max(std::abs(fileOf(blow.to) - fileOf(blow.from)),
                    std::abs(rankOf(blow.to) - rankOf(blow.from)));
}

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
           && blowsNeeded(action, board) <= 2;
}

Score appealOf(Action action, const Board &board)
{
    switch (action.type) {
    case Action::Type::Attack:
        return nearlyFinishesTheKing(action, board) ? irresistible
                                                    : 60 + 120 / blowsNeeded(action, board);
    case Action::Type::Move:
        return (rankOf(action.to) > rankOf(action.from)) == (board.toMove() == white) ? 40 : 20;
    case Action::Type::Activate:
        return 50;
    case Action::Type::Evolve:
    case Action::Type::Pass:
        break;
    }
    return 0;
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

ActionList noticedAmong(ActionList actions, const Board &board, Attention attention)
{
    const int round = board.turn / 2;
    const bool isAlert = comesRound(round, attention.alertness);
    ActionList near = actions;
    near.removeIf([&](Action action) {
        return action.type == Action::Type::Attack
               && (rangeOf(action) > attention.distance
                   || !(isAlert || nearlyFinishesTheKing(action, board)));
    });
    if (!near.isEmpty())
        actions = near;

    QVarLengthArray<Square, piecesPerSeat> watched;
    for (int step = 0; step < piecesPerSeat && watched.size() < attention.pieces; ++step) {
        const Square square = board.army(board.toMove())[(round + step) % piecesPerSeat].square;
        if (square != Square::None && std::ranges::count(actions, square, &Action::from) > 0)
            watched.append(square);
    }
    actions.removeIf([&](Action action) {
        return !watched.isEmpty() && !watched.contains(action.from)
               && !nearlyFinishesTheKing(action, board);
    });
    return actions;
}

} // namespace tf::evopawness
