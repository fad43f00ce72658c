#pragma once

#include "model/games/evopawness/rules/perk.h"
#include "model/games/evopawness/rules/piece.h"

namespace tf {
class RuleSet;
struct RuleSchema;
} // namespace tf

namespace tf::evopawness {

enum class RuneMode { Random, Fixed, Off };

/// The options in the form that play and search read.
struct Rules
{
    /// What a soldier or king starts with, and what evolving into any other kind adds.
    std::array<Figures, kindCount> figures;
    Figures maximum;
    Figures runeBonus;
    bool evolveHeals = false;
    bool gainsLast = false; ///< HP that a piece gains raises its full HP too.
    bool isShuffled = false;
    int manaStart = 0;
    int manaBlack = 0; ///< On top of `manaStart`.
    int manaPerTurn = 0;
    int manaMax = 0;
    int activateCost = 0;
    int evolveCost = 0;
    int queenCost = 0;
    RuneMode runes = RuneMode::Off;
    int runePeriod = 1;
    int supplyTurns = 0; ///< The last turn that brings mana or runes; 0 if there is none.
    int quietLimit = 1;
    int turnLimit = 1;
    std::array<Perks, 2> perks; ///< By seat.

    static Rules from(const RuleSet &set);
    static RuleSchema schema();

    const Figures &figuresOf(Kind kind) const { return figures[std::size_t(kind)]; }
    int startingMana(int seat) const;
    int manaGainOf(int seat) const { return manaPerTurn + int(perks[seat].has(Perk::Wellspring)); }
    int costToActivate(int seat) const
    {
        return perks[seat].has(Perk::Reveille) ? 0 : activateCost;
    }
    int costToBecome(Kind kind, int seat) const
    {
        if (kind == Kind::Queen)
            return perks[seat].has(Perk::Coronation) ? queenCost / 2 : queenCost;
        return perks[seat].has(Perk::Apprentice) ? std::max(0, evolveCost - 3) : evolveCost;
    }
    bool isSupplied(int turn) const { return supplyTurns == 0 || turn <= supplyTurns; }
    bool operator==(const Rules &) const = default;
};

} // namespace tf::evopawness
