#pragma once

#include "model/games/evopawness/rules/view.h"

#include <algorithm>

namespace tf::evopawness {

/// The steps that a piece would need to each square of an empty board, the last being the blow if
/// it is to strike there. Square::None and what it can never reach have `never`.
class StepDistances
{
public:
    static constexpr int never = 9;

    StepDistances() = default;
    /// Takes a living piece.
    explicit StepDistances(const Piece &piece);

    int to(Square square) const { return m_steps[int(square)]; }

private:
    const std::uint8_t *m_steps = nullptr;
};

/// Turns a board so that a seat's home rank is first. Where the rules favour neither wing, it also
/// mirrors the board to put most pieces on the left, so that a position and its image look the
/// same.
class Orientation
{
public:
    explicit Orientation(const View &view);

    int of(Square square, int seat) const
    {
        const int file = m_mirrors ? boardSize - 1 - fileOf(square) : fileOf(square);
        return int(squareAt(file, seat == white ? rankOf(square) : boardSize - 1 - rankOf(square)));
    }

private:
    bool m_mirrors = false;
};

/// Its kind, with a sleeping soldier as one more.
inline constexpr int roleCount = kindCount + 1;
inline int roleOf(const Piece &piece)
{
    return piece.isActive ? int(piece.kind) : kindCount;
}

/// The blows that a kill takes, less one, and at most `count` - 1.
inline int furtherBlows(const Piece &attacker, const Piece &victim, int count)
{
    int blows = 0;
    for (int dealt = attacker.figures.atk; dealt < victim.figures.hp && blows < count - 1;
         dealt += attacker.figures.atk)
        ++blows;
    return blows;
}

/// A block of numbers, one for each combination of some small amounts.
template <int... Counts>
struct Block
{
    int first = 0;

    constexpr int end() const { return first + (Counts * ...); }
    /// An amount past its count is taken as the last.
    constexpr int operator()(decltype(Counts)... amounts) const
    {
        int place = 0;
        ((place = place * Counts + std::min(amounts, Counts - 1)), ...);
        return first + place;
    }
};

} // namespace tf::evopawness
