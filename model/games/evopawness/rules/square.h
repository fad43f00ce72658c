#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace tf::evopawness {

inline constexpr int boardSize = 9;
inline constexpr int squareCount = boardSize * boardSize;

/// a1 is 0, b1 is 1 and i9 is 80. Files and ranks count from 0.
enum class Square : std::uint8_t { None = squareCount };

constexpr bool isOnBoard(int file, int rank)
{
    return file >= 0 && file < boardSize && rank >= 0 && rank < boardSize;
}

constexpr Square squareAt(int file, int rank)
{
    return Square(rank * boardSize + file);
}

constexpr int fileOf(Square square)
{
    return int(square) % boardSize;
}

constexpr int rankOf(Square square)
{
    return int(square) / boardSize;
}

/// In a king's steps.
constexpr int distanceBetween(Square one, Square other)
{
    const int across = fileOf(one) - fileOf(other);
    const int along = rankOf(one) - rankOf(other);
    return std::max({across, -across, along, -along});
}

/// A set of squares, one bit each.
class SquareSet
{
public:
    constexpr bool contains(Square square) const
    {
        return (m_words[int(square) / 64] >> (int(square) % 64)) & 1;
    }
    constexpr void toggle(Square square)
    {
        m_words[int(square) / 64] ^= std::uint64_t{1} << (int(square) % 64);
    }
    constexpr int size() const { return std::popcount(m_words[0]) + std::popcount(m_words[1]); }
    constexpr SquareSet without(SquareSet other) const
    {
        other.m_words = {m_words[0] & ~other.m_words[0], m_words[1] & ~other.m_words[1]};
        return other;
    }

    template <class Visit>
    constexpr void forEach(Visit visit) const
    {
        for (int word = 0; word < 2; ++word) {
            for (std::uint64_t bits = m_words[word]; bits != 0; bits &= bits - 1)
                visit(Square(word * 64 + std::countr_zero(bits)));
        }
    }

    bool operator==(const SquareSet &) const = default;

private:
    std::array<std::uint64_t, 2> m_words{};
};

} // namespace tf::evopawness
