#pragma once

#include "model/games/evopawness/rules/square.h"

namespace tf::evopawness {

inline constexpr int black = 0;
inline constexpr int white = 1;
inline constexpr int longestStep = 8;

enum class Kind : std::uint8_t { Soldier, Knight, Rook, Bishop, Queen, King };
inline constexpr int kindCount = 6;

/// A piece's three figures, or a bonus to them.
struct Figures
{
    std::uint8_t hp = 0;
    std::uint8_t atk = 0;
    std::uint8_t step = 0;

    bool operator==(const Figures &) const = default;
};

struct Piece
{
    Figures figures;
    Square square = Square::None; ///< None once it has fallen.
    Kind kind = Kind::Soldier;
    std::uint8_t seat = black;
    bool isActive = false;
    std::uint8_t healsTo = 0; ///< Its full HP: what it had right after its last evolution.

    constexpr bool isAlive() const { return square != Square::None; }
    bool operator==(const Piece &) const = default;
};

constexpr bool evolvesInto(Kind from, Kind into)
{
    if (from == Kind::Soldier)
        return into == Kind::Knight || into == Kind::Rook || into == Kind::Bishop;
    return (from == Kind::Rook || from == Kind::Bishop) && into == Kind::Queen;
}

inline constexpr std::array evolvedKinds{Kind::Knight, Kind::Rook, Kind::Bishop, Kind::Queen};

/// The squares that a living piece reaches. Nothing blocks, so this is a table lookup.
SquareSet reachOf(const Piece &piece);

} // namespace tf::evopawness
