#pragma once

#include "model/core/bot.h"
#include "model/games/battleship/bots/knowledge.h"

#include <QVarLengthArray>

namespace tf::battleship {

/// One way for ships to account for every loose hit. The other ships are still untouched.
struct Explanation
{
    QVarLengthArray<const Ship *, 6> ships; ///< Point into the Knowledge.
    CellSet berths;
    std::array<std::uint8_t, longestSide> unused{}; ///< For each squadron.
    double orderings = 1; ///< The ways to say which ship of a squadron is which.
    double promise = 1;   ///< Roughly how likely, for deciding which to keep.
};

struct Explanations
{
    std::vector<Explanation> list;
    bool isComplete = true; ///< Otherwise only the likeliest are listed, and perhaps none.
};

/// Builds them hit by hit, keeping a bounded number.
Explanations explainHits(const Knowledge &known, Budget &budget);

} // namespace tf::battleship
