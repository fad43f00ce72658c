#include "model/games/evopawness/zero/geometry.h"

#include <utility>
#include <vector>

namespace tf::evopawness {
namespace {

using JourneyRow = std::array<std::uint8_t, squareCount + 1>;

JourneyRow walkFrom(Piece piece)
{
    JourneyRow steps;
    steps.fill(StepDistances::never);
    SquareSet frontier = reachOf(piece);
    SquareSet seen = frontier;
    const int longest = piece.kind == Kind::King ? 1 : StepDistances::never - 1;
    for (int step = 1; step <= longest; ++step) {
        std::exchange(frontier, {}).forEach([&](Square square) {
            steps[int(square)] = std::uint8_t(step);
            piece.square = square;
            reachOf(piece).without(seen).forEach([&](Square next) {
                seen.toggle(next);
                frontier.toggle(next);
            });
        });
    }
    return steps;
}

std::vector<JourneyRow> allJourneys()
{
    std::vector<JourneyRow> table;
    for (const std::uint8_t seat : {black, white}) {
        for (int kind = 0; kind < kindCount; ++kind) {
            for (std::uint8_t step = 1; step <= longestStep; ++step) {
                for (int square = 0; square < squareCount; ++square)
                    table.push_back(walkFrom({{.step = step}, Square(square), Kind(kind), seat}));
            }
        }
    }
    return table;
}

} // namespace

StepDistances::StepDistances(const Piece &piece)
{
    static const std::vector<JourneyRow> table = allJourneys();
    const int row =
        (piece.seat * kindCount + int(piece.kind)) * longestStep + piece.figures.step - 1;
    m_steps = table[row * squareCount + int(piece.square)].data();
}

Orientation::Orientation(const View &view)
{
    if (view.rules.runes == RuneMode::Fixed)
        return;
    // Ties go by how far from home the pieces stand, the mover's before the other's.
    std::array<int, 3> leaning{};
    for (const Piece &piece : view.board.pieces) {
        if (!piece.isAlive())
            continue;
        const int across = fileOf(piece.square) - boardSize / 2;
        leaning[0] += across;
        leaning[piece.seat == view.board.toMove() ? 1 : 2] +=
            across * (of(piece.square, piece.seat) / boardSize * roleCount + roleOf(piece));
    }
    m_mirrors = leaning > std::array<int, 3>{};
}

} // namespace tf::evopawness
