#pragma once

#include "model/core/mission.h"
#include "model/games/evopawness/gauntlet/rivals.h"
#include "model/games/evopawness/rules/view.h"

namespace tf::evopawness {

/// Two armies drawn up. The player is Black.
struct Battle
{
    int number = 0; ///< From 0.
    Rival rival;    ///< With its gifts.
    Seed seed = 0;
    RuleSet rules;
    Board board;

    static Battle between(const Army &own, const Rival &rival, int number, Seed seed);

    Mission mission(const Game &game, const QString &id) const;
};

/// How a battle ended, and who came back from it.
struct BattleResult
{
    enum class Fate { Won, Beaten, Nightfall, Resigned };

    Fate fate = Fate::Won;
    int moves = 0;
    /// Healed, by their places on the board, where the king is first. Empty unless it was won.
    QList<std::optional<Piece>> survivors;

    static BattleResult of(const Board &last, const Outcome &outcome);
    /// Nothing unless text() could have written it.
    static std::optional<BattleResult> parse(const QString &text);

    /// Such as "won_14_K16.3.1_N5.3.1_x_x_x_x".
    QString text() const;
    bool operator==(const BattleResult &) const = default;
};

} // namespace tf::evopawness
