#include "model/games/evopawness/rules/perk.h"

#include "model/base/text.h"

namespace tf::evopawness {

Perks Perks::fromIds(const QStringList &ids)
{
    Perks perks;
    for (int number = 0; number < perkCount && !ids.isEmpty(); ++number) {
        if (ids.contains(perkTexts()[number].id))
            perks.add(Perk(number));
    }
    return perks;
}

QList<Perk> Perks::list() const
{
    QList<Perk> all;
    for (int number = 0; number < perkCount; ++number) {
        if (has(Perk(number)))
            all << Perk(number);
    }
    return all;
}

QStringList Perks::ids() const
{
    QStringList all;
    for (const Perk perk : list())
        all << textOf(perk).id;
    return all;
}

const QList<PerkText> &perkTexts()
{
    static const QList<PerkText> texts{
        {"pack", Tr::tr("Wolf Pack"),
         Tr::tr("Blows deal 3 more to an enemy that two pieces reach.")},
        {"longshot", Tr::tr("Longshot"),
         Tr::tr("A blow deals 1 more for each square that it passes over in a line.")},
        {"regicide", Tr::tr("Regicide"), Tr::tr("Blows deal 2 more to a king.")},
        {"pikes", Tr::tr("Pikes"), Tr::tr("Soldiers' blows deal 4 more.")},
        {"executioner", Tr::tr("Executioner"),
         Tr::tr("A blow that would leave 2 HP or less kills.")},
        {"underdog", Tr::tr("Underdog"),
         Tr::tr("Blows deal 2 more while the side has fewer pieces.")},
        {"night-raid", Tr::tr("Night Raid"),
         Tr::tr("Any blow kills a soldier that is still inactive.")},
        {"overcharge", Tr::tr("Overcharge"),
         Tr::tr("With 6 mana or more, a blow spends 3 of it and deals 2 more.")},
        {"armour", Tr::tr("Armour"), Tr::tr("Blows deal 1 less to every piece but the king.")},
        {"phalanx", Tr::tr("Phalanx"),
         Tr::tr("Blows deal 2 less to a piece next to a friend, unless it is the king.")},
        {"bodyguard", Tr::tr("Bodyguard"),
         Tr::tr("The king takes half of a blow while a friend is next to it.")},
        {"thorns", Tr::tr("Thorns"), Tr::tr("An enemy that strikes any piece loses 1 HP.")},
        {"roaming", Tr::tr("Roaming King"), Tr::tr("The king may move one square.")},
        {"leech", Tr::tr("Leech"), Tr::tr("Each blow heals its striker by 2.")},
        {"cleave", Tr::tr("Cleave"), Tr::tr("Enemies next to a blow's victim lose 3 HP.")},
        {"shove", Tr::tr("Shove"), Tr::tr("A blow pushes any piece but a king one square away.")},
        {"wither", Tr::tr("Wither"), Tr::tr("Each blow takes 1 ATK from its victim, down to 1.")},
        {"siphon", Tr::tr("Siphon"), Tr::tr("Each blow steals 2 mana.")},
        {"trophy", Tr::tr("Trophies"), Tr::tr("Killing an evolved piece gives the killer 1 ATK.")},
        {"dread", Tr::tr("Dread"), Tr::tr("Each kill costs the enemy king 4 HP.")},
        {"necromancy", Tr::tr("Necromancy"),
         Tr::tr("Killing an active piece raises a soldier on its square, if the side has room.")},
        {"legacy", Tr::tr("Legacy"),
         Tr::tr("When a piece falls, its nearest friend gains 2 HP and 1 ATK.")},
        {"reveille", Tr::tr("Reveille"), Tr::tr("Activating a soldier costs no mana.")},
        {"apprentice", Tr::tr("Apprenticeship"),
         Tr::tr("A knight, rook or bishop costs 3 less mana.")},
        {"coronation", Tr::tr("Coronation"), Tr::tr("A queen costs half as much mana.")},
        {"wellspring", Tr::tr("Wellspring"), Tr::tr("1 more mana comes each turn.")},
        {"trample", Tr::tr("Trample"), Tr::tr("Enemies next to where a knight lands lose 2 HP.")},
        {"bombard", Tr::tr("Bombard"),
         Tr::tr("Each turn, the enemy king loses 1 HP for each rook or queen on its file.")},
        {"blessing", Tr::tr("Blessing"),
         Tr::tr("Each turn, friends that a bishop or queen reaches heal by 1.")},
        {"veteran", Tr::tr("Veterans"),
         Tr::tr("A soldier that gets to the middle rank gains 2 HP and 1 ATK.")},
        {"greed", Tr::tr("Rune Greed"), Tr::tr("Each rune counts twice.")},
        {"kinship", Tr::tr("Kinship"),
         Tr::tr("A rune also goes to every friend of the same kind.")},
    };
    return texts;
}

const PerkText &textOf(Perk perk)
{
    return perkTexts().at(int(perk));
}

} // namespace tf::evopawness
