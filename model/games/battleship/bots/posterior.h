#pragma once

#include "model/games/battleship/bots/explanations.h"
#include "model/games/battleship/bots/planner.h"
#include "model/games/battleship/bots/prior.h"

namespace tf::battleship {

/// Every fleet that fits the answers, with one bit for each candidate cell.
struct Fleets
{
    std::vector<Cell> cells;
    std::vector<Fleet> list;
};

struct Estimate
{
    CellMap ships;   ///< The chance of a ship on each cell not yet shot.
    CellMap margins; ///< How many ships are expected to need the cell as water beside them.
};

/// Where the ships probably are, given how they were hidden.
class Posterior
{
public:
    Posterior(const Knowledge &known, Budget &budget, Prior prior = {});

    /// Nothing if there are more than this many, or more than 64 candidate cells; or none at all,
    /// as after false answers.
    std::optional<Fleets> fleets(std::size_t most) const;

    /// The chance of a ship on each cell not yet shot: exact where the fleets are few enough to
    /// list.
    std::optional<CellMap> chances() const;

    /// A quick, close estimate of the same, with a ship of length n counting n^power times.
    /// Nothing if the hits were too tangled to explain within the budget.
    std::optional<Estimate> estimate(double power) const;

    /// Whether some hit is likely to be on a ship that is still afloat.
    bool isOnATrail() const;

private:
    const Knowledge &m_known;
    Budget &m_budget;
    Prior m_prior;
    Explanations m_explanations;
};

} // namespace tf::battleship
