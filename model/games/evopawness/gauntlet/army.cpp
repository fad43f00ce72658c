#include "model/games/evopawness/gauntlet/army.h"

#include "model/base/text.h"
#include "model/options/rule_schema.h"

#include <QRegularExpression>

namespace tf::evopawness {
namespace {

using namespace Qt::StringLiterals;

constexpr auto kindLetters = "SNRBQK"_L1;

Army startingArmy(QLatin1StringView kinds, std::optional<Perk> perk = {})
{
    Army army = Army::of(black, kinds);
    if (perk)
        army.perks.add(*perk);
    return army;
}

} // namespace

const RuleSet &gauntletRuleSet()
{
    // Pieces take two or three blows to kill, so that perks tell. The supplies run out, so that a
    // won battle is not worth spinning out.
    // clang-format off
    static const RuleSet rules = *Rules::schema().resolve("original", {
        {"soldierHp", 4}, {"kingHp", 30},   {"kingAtk", 3},
        {"knightHp", 1},  {"knightAtk", 3},
        {"rookHp", 5},    {"rookAtk", 3},
        {"bishopHp", 2},  {"bishopAtk", 2},
        {"maxHp", 60},    {"maxAtk", 9},    {"maxStep", 4},
        {"manaStart", 6}, {"activateCost", 2}, {"queenCost", 8},
        {"runeAtk", 1},   {"runePeriod", 6}, {"supplyTurns", 17},
        {"turnLimit", 150}, {"evolveHeals", true}, {"gainsLast", true}});
    // clang-format on
    return rules;
}

const Rules &gauntletRules()
{
    static const Rules rules = Rules::from(gauntletRuleSet());
    return rules;
}

Army Army::of(int seat, QLatin1StringView kinds)
{
    Army army{.king = usualPiece(seat, Kind::King, gauntletRules())};
    for (const char letter : kinds)
        army.enlist(Kind(kindLetters.indexOf(QLatin1Char(letter))));
    return army;
}

int Army::count(Kind kind) const
{
    return int(std::ranges::count(troops, kind, &Piece::kind));
}

void Army::enlist(Kind kind)
{
    if (troops.size() < mostTroops)
        troops << usualPiece(king.seat, kind, gauntletRules());
}

QString pieceCode(const Piece &piece)
{
    return (piece.isActive ? kindLetters[int(piece.kind)] : QLatin1Char('s'))
           + QString("%1.%2.%3").arg(piece.healsTo).arg(piece.figures.atk).arg(piece.figures.step);
}

std::optional<Piece> parsePieceCode(const QString &code)
{
    static const QRegularExpression form(
        QRegularExpression::anchoredPattern(R"(([sSNRBQK])([1-9]\d?)\.([1-9]\d?)\.([1-9]))"));
    const auto match = form.match(code);
    if (!match.hasMatch())
        return std::nullopt;
    const auto number = [&](int group) { return std::uint8_t(match.captured(group).toInt()); };
    Piece piece =
        usualPiece(black, Kind(kindLetters.indexOf(code.front().toUpper())), gauntletRules());
    piece.isActive = code.front().isUpper();
    piece.figures = {number(2), number(3), number(4)};
    piece.healsTo = piece.figures.hp;
    return strengthened(piece, {}, gauntletRules()) == piece ? std::optional(piece) : std::nullopt;
}

const QList<StartingArmy> &startingArmies()
{
    static const QList<StartingArmy> armies{
        {"levy", Tr::tr("The Levy"), Tr::tr("Three soldiers, who can become anything."),
         startingArmy("SSS"_L1)},
        {"riders", Tr::tr("The Riders"), Tr::tr("One knight, who tramples."),
         startingArmy("N"_L1, Perk::Trample), 1},
        {"guard", Tr::tr("The Guard"), Tr::tr("A rook, and a king who walks."),
         startingArmy("R"_L1, Perk::Roaming), 1},
        {"coven", Tr::tr("The Coven"), Tr::tr("A bishop, who raises the dead."),
         startingArmy("B"_L1, Perk::Necromancy), 2},
        {"pikemen", Tr::tr("The Pikemen"), Tr::tr("Two soldiers with pikes."),
         startingArmy("SS"_L1, Perk::Pikes), 3}};
    return armies;
}

} // namespace tf::evopawness
