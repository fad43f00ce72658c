#include "model/games/evopawness/bots/habits.h"

#include "model/core/forms.h"

namespace tf::evopawness {

namespace {

/// Less than a loss at once is worth to any level from `casual` on.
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
