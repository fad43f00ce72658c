#pragma once

#include "model/games/evopawness/rules/piece.h"

#include <QVarLengthArray>

namespace tf::evopawness {

struct Action
{
    enum class Type : std::uint8_t { Pass, Activate, Move, Attack, Evolve };

    Type type = Type::Pass;
    Square from = Square::None;
    Square to = Square::None;  ///< For a move or an attack.
    Kind into = Kind::Soldier; ///< For an evolution.

    static constexpr Action activate(Square square) { return {Type::Activate, square}; }
    static constexpr Action move(Square from, Square to) { return {Type::Move, from, to}; }
    static constexpr Action attack(Square from, Square to) { return {Type::Attack, from, to}; }
    static constexpr Action evolve(Square square, Kind into)
    {
        return {Type::Evolve, square, Square::None, into};
    }

    bool operator==(const Action &) const = default;
};

/// Five queens and a king with the longest step have fewer actions than this.
inline constexpr int mostActions = 192;
using ActionList = QVarLengthArray<Action, mostActions>;

} // namespace tf::evopawness
