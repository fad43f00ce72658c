#pragma once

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
    int quietLimit = 1;
    int turnLimit = 1;

    static Rules from(const RuleSet &set);
    static RuleSchema schema();

    const Figures &figuresOf(Kind kind) const { return figures[std::size_t(kind)]; }
    int startingMana(int seat) const;
    int costToBecome(Kind kind) const { return kind == Kind::Queen ? queenCost : evolveCost; }
    bool operator==(const Rules &) const = default;
};

} // namespace tf::evopawness
