#include "model/games/evopawness/gauntlet/gifts.h"

#include "model/base/text.h"

namespace tf::evopawness {
namespace {

template <Kind... kinds>
bool hasAny(const Army &army)
{
    return ((army.count(kinds) > 0) || ...);
}

bool hasTwoOfAKind(const Army &army)
{
    return std::ranges::any_of(army.troops,
                               [&](const Piece &piece) { return army.count(piece.kind) > 1; });
}

template <int troops>
bool hasAtLeast(const Army &army)
{
    return army.troops.size() >= troops;
}

bool hasRoom(const Army &army)
{
    return !hasAtLeast<Army::mostTroops>(army);
}

bool canBeCrowned(const Piece &piece)
{
    return evolvesInto(piece.kind, Kind::Queen);
}

void strengthen(Piece &piece, Figures gain)
{
    piece = strengthened(piece, gain, gauntletRules());
}

void giveBoots(Army &army)
{
    for (Piece &piece : army.troops)
        strengthen(piece, {.step = 1});
}

void giveLongbow(Army &army)
{
    strengthen(army.king, {.atk = 1, .step = 2});
}

void giveCoronet(Army &army)
{
    if (const auto heir = std::ranges::find_if(army.troops, canBeCrowned);
        heir != army.troops.end())
        *heir = evolved(*heir, Kind::Queen, gauntletRules());
}

void sealBloodPact(Army &army)
{
    army.king.healsTo = army.king.figures.hp -= army.king.figures.hp / 2;
    for (Piece &piece : army.troops)
        strengthen(piece, {.atk = 1});
}

void raiseChampion(Army &army)
{
    if (army.troops.size() < 2)
        return;
    const Figures gift = army.troops.takeLast().figures;
    strengthen(army.troops.first(), {gift.hp, gift.atk});
}

void hireMercenary(Army &army)
{
    if (!hasRoom(army))
        army.troops.removeLast();
    army.enlist(Kind::Knight);
    strengthen(army.troops.last(), {.hp = 2, .atk = 1});
}

Gift perkGift(Perk perk, int worth, int worthToRivals, bool (*suits)(const Army &) = nullptr)
{
    const auto &[id, name, help] = textOf(perk);
    return {id, name, help, worth, worthToRivals, perk, nullptr, suits};
}

QList<Gift> perkGifts()
{
    using enum Perk;
    using enum Kind;
    return {perkGift(Pack, 2, 2),
            perkGift(Longshot, 3, 1, hasAny<Rook, Bishop, Queen>),
            perkGift(Regicide, 1, 2),
            perkGift(Pikes, 1, 1, hasAny<Soldier>),
            perkGift(Executioner, 3, 3),
            perkGift(Underdog, 1, 3),
            perkGift(NightRaid, 1, 1),
            perkGift(Overcharge, 2, 2),
            perkGift(Armour, 3, 3),
            perkGift(Phalanx, 2, 3),
            perkGift(Bodyguard, 1, 2),
            perkGift(Thorns, 1, 2),
            perkGift(Roaming, 1, 0),
            perkGift(Leech, 2, 2),
            perkGift(Cleave, 2, 1),
            perkGift(Shove, 3, 1),
            perkGift(Wither, 3, 0),
            perkGift(Siphon, 2, 1),
            perkGift(Trophy, 3, 1),
            perkGift(Dread, 2, 1),
            perkGift(Necromancy, 1, 1),
            perkGift(Legacy, 2, 3),
            perkGift(Reveille, 1, 1, hasAny<Soldier>),
            perkGift(Apprentice, 1, 1, hasAny<Soldier>),
            perkGift(Coronation, 2, 2, hasAny<Rook, Bishop>),
            perkGift(Wellspring, 2, 2),
            perkGift(Trample, 2, 2, hasAny<Knight>),
            perkGift(Bombard, 2, 2, hasAny<Rook, Queen>),
            perkGift(Blessing, 1, 2, hasAny<Bishop, Queen>),
            perkGift(Veteran, 1, 1, hasAny<Soldier>),
            perkGift(Greed, 2, 1),
            perkGift(Kinship, 3, 2, hasTwoOfAKind)};
}

QList<Gift> armyGifts()
{
    using enum Kind;
    return {{"boots",
             Tr::tr("Swift Boots"),
             Tr::tr("Every piece but the king gains 1 STEP."),
             2,
             3,
             {},
             giveBoots,
             hasAny<Soldier, Rook, Bishop, Queen>},
            {"longbow",
             Tr::tr("Royal Longbow"),
             Tr::tr("The king gains 1 ATK and 2 STEP."),
             1,
             3,
             {},
             giveLongbow},
            {"coronet",
             Tr::tr("Coronet"),
             Tr::tr("The longest-serving rook or bishop becomes a queen."),
             2,
             2,
             {},
             giveCoronet,
             hasAny<Rook, Bishop>},
            {"blood-pact",
             Tr::tr("Blood Pact"),
             Tr::tr("The king gives up half its HP, and every other piece gains 1 ATK."),
             1,
             0,
             {},
             sealBloodPact,
             hasAtLeast<3>},
            {"champion",
             Tr::tr("Champion"),
             Tr::tr("The newest piece leaves its HP and ATK to the longest-serving."),
             2,
             0,
             {},
             raiseChampion,
             hasAtLeast<3>},
            {"mercenary",
             Tr::tr("Mercenary"),
             Tr::tr("A hardened knight joins. In a full army, it replaces the newest piece."),
             2,
             3,
             {},
             hireMercenary},
            {"war-chest",
             Tr::tr("War Chest"),
             Tr::tr("Each battle begins with full mana."),
             2,
             2,
             {},
             [](Army &army) { army.extraMana = gauntletRules().manaMax; }},
            {"vanguard",
             Tr::tr("Vanguard"),
             Tr::tr("The troops begin each battle one rank further forward."),
             1,
             1,
             {},
             [](Army &army) { army.ranksAhead = 1; }},
            {"ramparts",
             Tr::tr("Ramparts"),
             Tr::tr("The king gains 8 HP and 1 ATK."),
             1,
             1,
             {},
             [](Army &army) { strengthen(army.king, {.hp = 8, .atk = 1}); }}};
}

} // namespace

void Gift::giveTo(Army &army) const
{
    if (perk)
        army.perks.add(*perk);
    else
        change(army);
}

const QList<Gift> &allGifts()
{
    static const QList<Gift> gifts = perkGifts() + armyGifts();
    return gifts;
}

const Gift *giftNamed(const QString &id)
{
    const auto found = std::ranges::find(allGifts(), id, &Gift::id);
    return found == allGifts().end() ? nullptr : &*found;
}

const Gift &giftOf(Perk perk)
{
    return *giftNamed(textOf(perk).id);
}

} // namespace tf::evopawness
