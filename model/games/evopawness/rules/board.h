#pragma once

#include "model/base/expected.h"
#include "model/base/random.h"
#include "model/games/evopawness/rules/action.h"
#include "model/games/evopawness/rules/rules.h"

#include <optional>
#include <span>

namespace tf::evopawness {

inline constexpr int piecesPerSeat = 6;
inline constexpr int pieceCount = 2 * piecesPerSeat;

enum class Bonus : std::uint8_t { Hp, Atk, Step, Unknown };

struct Rune
{
    Square square = Square::None; ///< None in an unused slot.
    Bonus bonus = Bonus::Unknown;

    bool operator==(const Rune &) const = default;
};

inline constexpr std::array<Rune, 3> fixedRunes{
    {{squareAt(0, 4), Bonus::Atk}, {squareAt(4, 4), Bonus::Hp}, {squareAt(8, 4), Bonus::Step}}};

/// The pieces, runes and mana, small enough for search to copy at every node.
struct Board
{
    /// Black's king and five others, then White's. A piece keeps its place for the whole game.
    std::array<Piece, pieceCount> pieces;
    SquareSet occupied;
    std::array<Rune, 3> runes;
    std::array<std::uint8_t, 2> mana{};
    std::array<Perks, 2> perks; ///< The rules' own, so that a board can tell what a blow deals.
    int turn = 1;
    int quiet = 0; ///< Turns since the last attack.

    /// The seed deals a shuffled array.
    static Board initial(const Rules &rules, Seed seed = 0);

    int toMove() const { return 1 - turn % 2; }
    std::span<const Piece, piecesPerSeat> army(int seat) const
    {
        return std::span(pieces).subspan(seat == black ? 0 : piecesPerSeat).first<piecesPerSeat>();
    }
    const Piece &king(int seat) const { return army(seat).front(); }

    /// The place in `pieces` of the piece on a square, or -1.
    int indexAt(Square square) const
    {
        for (int index = 0; index < pieceCount; ++index) {
            if (pieces[index].square == square)
                return index;
        }
        return -1;
    }
    const Piece *pieceAt(Square square) const
    {
        return occupied.contains(square) ? &pieces[indexAt(square)] : nullptr;
    }
    std::optional<Bonus> runeAt(Square square) const;
    /// For setting a position up, where a rune may lie on any free square.
    Status addRune(Rune rune, RuneMode mode);
    /// Gives each rune the slot that a wave would, if it can, so that equal boards compare equal.
    void arrangeRunes(RuneMode mode);

    bool hasPerks() const { return !perks[black].isEmpty() || !perks[white].isEmpty(); }
    /// What one blow deals, which may be more than the victim has left.
    int blowOf(const Piece &striker, const Piece &victim) const;
    /// How many such blows it takes to kill the victim.
    int blowsToKill(const Piece &striker, const Piece &victim) const;
    /// An enemy that could kill the piece with one blow. An attacker stays put, so any will do.
    const Piece *killerOf(const Piece &victim) const;
    /// The enemy in reach of the piece that would hit it hardest.
    const Piece *attackerOf(const Piece &victim) const;
    bool hasLost(int seat) const;
    bool isDrawn(const Rules &rules) const
    {
        return quiet >= rules.quietLimit || turn > rules.turnLimit;
    }
    bool isOver(const Rules &rules) const
    {
        return hasLost(black) || hasLost(white) || isDrawn(rules);
    }

    /// Whether the piece, once active, may move to this square of its reach if it is empty.
    bool mayMove(const Piece &piece, Square to) const;
    /// What the seat to move may do in a game that is not over. It is never empty.
    ActionList legalActions(const Rules &rules) const;

    bool operator==(const Board &) const = default;
};

/// A piece of this kind that has met no rune and taken no blow, on no square yet.
Piece usualPiece(int seat, Kind kind, const Rules &rules);

/// What stands in for a piece that a position was set up without.
Piece fallenSoldier(int seat, const Rules &rules);

/// The piece after it has evolved.
Piece evolved(Piece piece, Kind into, const Rules &rules);
Piece strengthened(Piece piece, Figures gain, const Rules &rules);
/// The piece after it has collected a rune whose bonus is known.
Piece withRune(Piece piece, Bonus bonus, const Rules &rules);

} // namespace tf::evopawness
