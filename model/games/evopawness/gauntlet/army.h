#pragma once

#include "model/games/evopawness/rules/board.h"
#include "model/options/rule_set.h"

namespace tf::evopawness {

/// What every battle of the Gauntlet is played under, apart from its perks.
const RuleSet &gauntletRuleSet();
const Rules &gauntletRules();

/// One side between battles. Its pieces are whole, and on no square.
struct Army
{
    static constexpr int mostTroops = piecesPerSeat - 1;

    Piece king;
    QList<Piece> troops; ///< The longest serving first.
    Perks perks;
    int extraMana = 0;  ///< At the start of a battle.
    int ranksAhead = 0; ///< Of where troops usually start.

    /// Of fresh pieces, given by their letters, such as "NSS".
    static Army of(int seat, QLatin1StringView kinds);

    int count(Kind kind) const;
    /// It adds nothing to a full army.
    void enlist(Kind kind);

    bool operator==(const Army &) const = default;
};

/// Such as "N5.3.1", with its full HP. A soldier that is inactive has a small "s".
QString pieceCode(const Piece &piece);
/// The player's piece, healed, or nothing unless the rules could hold it.
std::optional<Piece> parsePieceCode(const QString &code);

/// An army that a run can begin with.
struct StartingArmy
{
    QString id;
    QString name;
    QString help;
    Army army;
    int tierToWin = 0; ///< A win at this tier opens it.
};

const QList<StartingArmy> &startingArmies();

} // namespace tf::evopawness
