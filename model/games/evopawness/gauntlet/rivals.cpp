#include "model/games/evopawness/gauntlet/rivals.h"

#include "model/base/text.h"

namespace tf::evopawness {
namespace {

using namespace Qt::StringLiterals;

struct Warband
{
    QString name;
    QLatin1StringView kinds; ///< Its evolved pieces, in the order that later battles add them.
    Perk perk = Perk::Pack;
};

/// Each character leads two, which suit the way that it plays. As the boss, it has both perks.
const std::array<Warband, 2> &warbandsOf(Level level)
{
    using enum Perk;
    static const std::array<std::array<Warband, 2>, allLevels.size()> warbands{{
        {{{Tr::tr("Pip's Picnic"), "BNRBN"_L1, Reveille},
          {Tr::tr("Pip's Parade"), "NBRNB"_L1, Apprentice}}},
        {{{Tr::tr("Plod's Pike Line"), "RRRRR"_L1, Pikes},
          {Tr::tr("Plod's Long March"), "RRRRR"_L1, Veteran}}},
        {{{Tr::tr("Tusk's Brawlers"), "RRRRR"_L1, Shove},
          {Tr::tr("Tusk's Stampede"), "RRRRR"_L1, Cleave}}},
        {{{Tr::tr("Fern's Foragers"), "NBRNB"_L1, Greed},
          {Tr::tr("Fern's Kin"), "BBBNR"_L1, Kinship}}},
        {{{Tr::tr("Sir Dash's Lancers"), "NNNNR"_L1, Trample},
          {Tr::tr("Sir Dash's Hunt"), "NNBNB"_L1, Pack}}},
        {{{Tr::tr("Hazel's Hoard"), "RBNRB"_L1, Overcharge},
          {Tr::tr("Hazel's Tithe"), "BRNBN"_L1, Siphon}}},
        {{{Tr::tr("Bastion's Wall"), "RRRNB"_L1, Phalanx},
          {Tr::tr("Bastion's Siege Train"), "RRNRB"_L1, Bombard}}},
        {{{Tr::tr("Vesper's Choir"), "BRBNB"_L1, Blessing},
          {Tr::tr("Vesper's Archers"), "BBNBR"_L1, Longshot}}},
        {{{Tr::tr("Regina's Court"), "QRBNR"_L1, Bodyguard},
          {Tr::tr("Regina's Heirs"), "RBRBN"_L1, Coronation}}},
        {{{Tr::tr("Ember's Ashes"), "NRBRN"_L1, Necromancy},
          {Tr::tr("Ember's Wildfire"), "RNBNR"_L1, Dread}}},
    }};
    return warbands.at(indexOf(level));
}

struct Strength
{
    int evolved = 0;
    int soldiers = 0;
    int kingHp = 0;
    Figures seasoning; ///< What each evolved piece has gained, as the player's do from runes.
};

constexpr std::array<Strength, battlesInARun> strengths{{{0, 2, 8},
                                                         {1, 1, 10},
                                                         {1, 2, 12},
                                                         {1, 3, 14},
                                                         {2, 1, 16},
                                                         {2, 2, 18},
                                                         {3, 1, 18},
                                                         {2, 2, 26, {.hp = 2}}}};

} // namespace

Rival rivalAt(const RunCode &code, int battle)
{
    const Tier &tier = tierAt(code.tier);
    const auto level = Level(tier.levels.at(battle));
    // A character who comes twice in a row leads its other warband the second time.
    const int which = (Dice(code.seed).roll("warband", int(level)).below(2) + battle) % 2;
    const Warband &warband = warbandsOf(level).at(which);
    const Strength &strength = strengths.at(battle);

    Army army = Army::of(white, warband.kinds.first(strength.evolved));
    army.king.healsTo = army.king.figures.hp = std::uint8_t(strength.kingHp + tier.extraKingHp);
    army.perks.add(warband.perk);
    if (battle == battlesInARun - 1) {
        army.troops.prepend(usualPiece(white, Kind::Queen, gauntletRules()));
        army.perks.add(warbandsOf(level).at(1 - which).perk);
    }
    for (Piece &piece : army.troops)
        piece = strengthened(piece, strength.seasoning, gauntletRules());
    for (int soldier = 0; soldier < strength.soldiers; ++soldier)
        army.enlist(Kind::Soldier);
    return {level, warband.name, army};
}

const Tier &tierAt(int tier)
{
    static const std::array<Tier, tierCount> tiers{{
        {{1, 2, 3, 4, 4, 5, 5, 6}, 0, 0, 1, Tr::tr("The first road, with Hazel at its end.")},
        {{2, 3, 4, 4, 5, 5, 6, 7}, 1, 0, 1, Tr::tr("Stronger rivals, who begin with a gift.")},
        {{2, 3, 4, 5, 5, 6, 7, 8}, 1, 3, 1, Tr::tr("Stronger again, and their kings are tougher.")},
        {{3, 4, 5, 6, 6, 7, 8, 9},
         1,
         3,
         2,
         Tr::tr("Stronger again, and you get half the recruits.")},
        {{4, 5, 6, 7, 7, 8, 9, 10},
         2,
         3,
         2,
         Tr::tr("They begin with two gifts, and Ember waits at the end.")},
    }};
    return tiers.at(tier - 1);
}

} // namespace tf::evopawness
