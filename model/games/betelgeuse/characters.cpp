#include "model/games/betelgeuse/characters.h"

#include "model/base/text.h"

namespace tf::betelgeuse {

Cast cast()
{
    return {{{
        {"blip", Tr::tr("Blip"), Tr::tr("Now and then, sends a fleet at the nearest star."), 400},
        {"nod", Tr::tr("Nod"), Tr::tr("A dozer, who forgets most of his stars each turn."), 550},
        {"zap", Tr::tr("Zap"), Tr::tr("A hothead, who attacks with too few ships."), 690},
        {"bolt", Tr::tr("Bolt"), Tr::tr("Sends every ship that a star has, and never defends."),
         880},
        {"vex", Tr::tr("Vex"), Tr::tr("A raider, who would rather have your stars than free ones."),
         980},
        {"carapax", Tr::tr("Carapax"), Tr::tr("A turtle, who keeps his ships at home."), 1110},
        {"spore", Tr::tr("Spore"), Tr::tr("A settler, who spreads to the free stars first."), 1220},
        {"tock", Tr::tr("Tock"),
         Tr::tr("Waits for good odds, and times her fleets to land together."), 1350},
        {"relay", Tr::tr("Relay"), Tr::tr("Keeps ferrying ships to the front."), 1540},
        {"oracle", Tr::tr("The Oracle"), Tr::tr("Weighs many plans against what you might do."),
         1960},
    }}};
}

} // namespace tf::betelgeuse
