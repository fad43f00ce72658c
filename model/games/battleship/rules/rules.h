#pragma once

#include <QList>

namespace tf {
class RuleSet;
struct RuleSchema;
} // namespace tf

namespace tf::battleship {

inline constexpr int longestSide = 26;
inline constexpr int mostShips = 30;

enum class Touching { Allowed, Corners, Never };
enum class Shots { One, AgainOnHit, Salvo };

/// The options in the form that play and bots read.
struct Rules
{
    int width = 0;
    int height = 0;
    QList<int> ships; ///< Their lengths.
    Touching touching = Touching::Allowed;
    bool announceSunk = false;
    Shots shots = Shots::One;

    static Rules from(const RuleSet &set);
    static RuleSchema schema();

    int area() const { return width * height; }
    int shipCells() const;
    /// Each length that a ship has, longest first.
    QList<int> lengths() const;
    bool operator==(const Rules &) const = default;
};

} // namespace tf::battleship
