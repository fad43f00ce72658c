#include "model/games/betelgeuse/characters.h"

#include "model/base/text.h"

namespace tf::betelgeuse {

Cast cast()
{
    return {{{
        {"blip", Tr::tr("Blip"), Tr::tr("Now and then, sends a fleet at the nearest star."), 400},
        {"nod", Tr::tr("Nod"), Tr::tr("A dozer, who forgets most of his stars each turn."), 560},
        {"zap", Tr::tr("Zap"), Tr::tr("A hothead, who attacks with too few ships."),
         700},
        {"bolt", Tr::tr("Bolt"), Tr::tr("Sends every ship that a star has, and never defends."),
         820},
        {"vex", Tr::tr("Vex"), Tr::tr("A raider, who would rather have your stars than free ones."),
         970},
        {"carapax", Tr::tr("Carapax"), Tr::tr("A turtle, who keeps his ships at home."), 1100},
        {"spore", Tr::tr("Spore"), Tr::tr("A settler, who spreads to the free stars first."), 1190},
        {"tock", Tr::tr("Tock"),
         Tr::tr("Waits for good odds, and times her fleets to land together."), 1340},
        {"relay", Tr::tr("Relay"), Tr::tr("Keeps ferrying ships to the front."), 1520},
        {"oracle", Tr::tr("The Oracle"), Tr::tr("Weighs many plans against what you might do."),
         1740},
    }}};
}

} // namespace tf::betelgeuse
