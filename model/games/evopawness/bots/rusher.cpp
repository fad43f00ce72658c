#include "model/games/evopawness/bots/rusher.h"

#include "model/games/evopawness/zero/geometry.h"

#include <algorithm>
#include <tuple>

namespace tf::evopawness {

Action Rusher::next(const Board &board, const Rules &rules) const
{
    const int seat = board.toMove();
    const Square king = board.king(1 - seat).square;
    const Piece rider =
        std::ranges::min(board.army(seat).subspan<1>(), {}, [&](const Piece &piece) {
            return std::tuple(!piece.isAlive(), piece.kind != Kind::Knight, !piece.isActive,
                              std::abs(fileOf(piece.square) - file));
        });
    const int walked =
        seat == white ? rankOf(rider.square) - 1 : boardSize - 2 - rankOf(rider.square);
    const auto turnsToBlow = [&](Square from) {
        Piece moved = rider;
        moved.square = from;
        return StepDistances(moved).to(king);
    };
    constexpr int lastResort = StepDistances::never + 1;
    return std::ranges::min(board.legalActions(rules), {}, [&](Action action) {
        if (action.from != rider.square)
            return lastResort + (action.type == Action::Type::Activate ? 3 : 2);
        if (action.type == Action::Type::Evolve && action.into != Kind::Knight)
            return lastResort + 4;
        if (action.type == Action::Type::Evolve)
            return walked >= steps ? 0 : lastResort;
        if (action.type == Action::Type::Move)
            return turnsToBlow(action.to);
        return action.to == king ? 0 : lastResort + 1;
    });
}

} // namespace tf::evopawness
