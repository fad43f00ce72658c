#include "model/games/battleship/coach/chances.h"

#include "model/games/battleship/bots/posterior.h"

namespace tf::battleship {

/// Where hits are too tangled to explain, every cell that could hold a ship counts the same.
CellMap shipChances(const Rules &rules, const Sea &sea)
{
    const Knowledge known(rules, sea.shots);
    Budget budget({.nodes = 3'000'000});
    if (const auto chances = Posterior(known, budget).chances())
        return *chances;
    CellMap even;
    const std::vector<Cell> candidates = known.candidates();
    for (const Cell cell : candidates)
        even[cell] = (rules.shipCells() - sea.hits()) / double(candidates.size());
    return even;
}

} // namespace tf::battleship
