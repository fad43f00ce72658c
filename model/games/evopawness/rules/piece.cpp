#include "model/games/evopawness/rules/piece.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace tf::evopawness {
namespace {

bool reaches(Kind kind, int step, int across, int forward)
{
    const int distance = std::max(std::abs(across), std::abs(forward));
    const bool isNear = distance >= 1 && distance <= step;
    const bool isStraight = across == 0 || forward == 0;
    const bool isDiagonal = std::abs(across) == std::abs(forward);
    switch (kind) {
    case Kind::Soldier:
        return isNear && across == 0 && forward > 0;
    case Kind::Knight:
        return std::abs(across * forward) == 2;
    case Kind::Rook:
        return isNear && isStraight;
    case Kind::Bishop:
        return isNear && isDiagonal;
    case Kind::Queen:
    case Kind::King:
        break;
    }
    return isNear && (isStraight || isDiagonal);
}

SquareSet computeReach(int seat, Kind kind, int step, Square from)
{
    SquareSet reach;
    for (int index = 0; index < squareCount; ++index) {
        const auto to = Square(index);
        const int forward = (rankOf(to) - rankOf(from)) * (seat == white ? 1 : -1);
        if (reaches(kind, step, fileOf(to) - fileOf(from), forward))
            reach.toggle(to);
    }
    return reach;
}

std::vector<SquareSet> computeReachTable()
{
    std::vector<SquareSet> table;
    for (const int seat : {black, white}) {
        for (int kind = 0; kind < kindCount; ++kind) {
            for (int step = 1; step <= longestStep; ++step) {
                for (int square = 0; square < squareCount; ++square)
                    table.push_back(computeReach(seat, Kind(kind), step, Square(square)));
            }
        }
    }
    return table;
}

} // namespace

SquareSet reachOf(const Piece &piece)
{
    static const std::vector<SquareSet> table = computeReachTable();
    const int row =
        (piece.seat * kindCount + int(piece.kind)) * longestStep + piece.figures.step - 1;
    return table[row * squareCount + int(piece.square)];
}

} // namespace tf::evopawness
