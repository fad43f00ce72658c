#include "model/games/betelgeuse/characters.h"

#include "model/base/text.h"

namespace tf::betelgeuse {

Cast cast()
{
    return {{{
        {"blip", Tr::tr("Blip"), Tr::tr("Now and then, sends a fleet at the nearest star."), 400},
        {"nod", Tr::tr("Nod"), Tr::tr("A dozer, who forgets most of his stars each turn."), 600},
        {"zap", Tr::tr("Zap"), Tr::tr("A hothead, who attacks with too few ships."), 700},
        {"bolt", Tr::tr("Bolt"), Tr::tr("Sends every ship that a star has, and never defends."),
         940},
        {"vex", Tr::tr("Vex"), Tr::tr("A raider, who would rather have your stars than free ones."),
         1020},
        {"carapax", Tr::tr("Carapax"), Tr::tr("A turtle, who keeps his ships at home."), 1110},
        {"spore", Tr::tr("Spore"), Tr::tr("A settler, who spreads to the free stars first."), 1240},
        {"tock", Tr::tr("Tock"),
         Tr::tr("Waits for good odds, and times her fleets to land together."), 1420},
        {"relay", Tr::tr("Relay"),
         Tr::tr("Ferries ships to the front, and thinks twice about each order."), 1670},
        {"oracle", Tr::tr("The Oracle"), Tr::tr("Weighs many plans against what you might do."),
         1910},
    }}};
}

} // namespace tf::betelgeuse
