#pragma once

#include "model/core/player.h"

#include <array>

namespace tf {

/// Who a level of one game is.
struct Character
{
    QString id; ///< Names its portrait, and never changes.
    QString name;
    QString style;  ///< A sentence about how it plays, which a benchmark bears out.
    int rating = 0; ///< As `bench levels` fits it.
};

/// The characters of one game. A game need not name them.
struct Cast
{
    std::array<Character, allLevels.size()> characters; ///< In the order of `allLevels`.

    const Character &at(Level level) const { return characters.at(indexOf(level)); }
    /// Null for anyone but a level that has a name.
    const Character *find(const Player &player) const;
    /// The character's name, or else the player's own label.
    QString nameOf(const Player &player) const;
    /// The same with the level, such as "Fern (Casual)".
    QString labelOf(const Player &player) const;
};

} // namespace tf
