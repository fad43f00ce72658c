#include "model/games/evopawness/bots/habits.h"

namespace tf::evopawness {

namespace {

constexpr Score irresistible = 5000;

Score appealOfBlow(const Piece &attacker, const Piece &victim)
{
    const int blowsNeeded = (victim.figures.hp + attacker.figures.atk - 1) / attacker.figures.atk;

    if (victim.kind == Kind::King && blowsNeeded <= 2)
        return irresistible;
    return 60 + 120 / blowsNeeded;
}

} // namespace

Score appealOf(Action action, const Board &board)
{
    switch (action.type) {
    case Action::Type::Attack:
        return appealOfBlow(*board.pieceAt(action.from), *board.pieceAt(action.to));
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
    ActionList near = actions;
    near.removeIf([attention](Action action) {
        return action.type == Action::Type::Attack
               && std::max(std::abs(fileOf(action.to) - fileOf(action.from)),
                           std::abs(rankOf(action.to) - rankOf(action.from)))
                      > attention.distance;
    });
    if (!near.isEmpty())
        actions = near;

    QVarLengthArray<Square, piecesPerSeat> watched;
    for (int step = 0; step < piecesPerSeat && watched.size() < attention.pieces; ++step) {
        const Square square =
            board.army(board.toMove())[(board.turn / 2 + step) % piecesPerSeat].square;
        if (square != Square::None && std::ranges::count(actions, square, &Action::from) > 0)
            watched.append(square);
    }
    actions.removeIf([&](Action action) {
        return !watched.isEmpty() && !watched.contains(action.from)
               && appealOf(action, board) < irresistible;
    });
    return actions;
}

} // namespace tf::evopawness
