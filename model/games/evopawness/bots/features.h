#pragma once

#include "model/games/evopawness/rules/board.h"
#include "model/learning/input.h"

#include <QVarLengthArray>

namespace tf::evopawness {

/// Describes one side of a board as a list of features, for the network to weigh. They count
/// moves, blows and turns of income rather than points, so they mean the same under any rules.
class Features
{
public:
    static constexpr int count = 1208;
    using List = QVarLengthArray<std::uint16_t, 80>;

    explicit Features(const Rules &rules);

    List of(const Board &board, int seat) const;
    /// Both sides, for the network in floating point.
    learning::Input inputOf(const Board &board) const;

private:
    void addPiece(const Piece &piece, const Board &board, List &list) const;
    void addAmbushes(const Piece &soldier, const Board &board, List &list) const;
    void addRunes(const Board &board, int seat, List &list) const;

    Rules m_rules;
    /// HP or ATK in quarters of a typical fighter's blow.
    std::array<std::uint8_t, 100> m_quarterBlows{};
    /// Mana in fifths of an evolution.
    std::array<std::uint8_t, 100> m_wealth{};
    std::uint16_t m_kingFeature = 0;
};

} // namespace tf::evopawness
