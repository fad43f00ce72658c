#include "model/games/battleship/characters.h"

#include "model/base/text.h"

namespace tf::battleship {

Cast cast()
{
    return {{{
        {"gully", Tr::tr("Gully"), Tr::tr("Fires at random."), 400},
        {"scuttle", Tr::tr("Scuttle"), Tr::tr("Sweeps the sea row by row, and pokes around a hit."),
         860},
        {"puff", Tr::tr("Puff"),
         Tr::tr("Hunts from the middle outwards, and huddles his ships there."), 990},
        {"brine", Tr::tr("Bosun Brine"),
         Tr::tr("Fires anywhere, but never lets a wounded ship go."), 1030},
        {"chequers", Tr::tr("Chequers"), Tr::tr("Hunts on a chequerboard."), 1060},
        {"tally", Tr::tr("Tally"),
         Tr::tr("Counts the odds as the sea empties, and keeps her ships apart."), 1090},
        {"sandy", Tr::tr("Sandy"), Tr::tr("An edge hugger, who hides along the coast."), 1120},
        {"echo", Tr::tr("Echo"), Tr::tr("Counts the odds, and remembers your last three fleets."),
         1140},
        {"fathom", Tr::tr("Old Fathom"),
         Tr::tr("Learns all your habits, but has one: his ships never touch."), 1150},
        {"ink", Tr::tr("Admiral Ink"),
         Tr::tr("Never hunts the same way twice. Learns where you hide and shoot."), 1200},
    }}};
}

} // namespace tf::battleship
