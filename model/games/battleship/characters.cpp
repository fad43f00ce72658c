#include "model/games/battleship/characters.h"

#include "model/base/text.h"

namespace tf::battleship {

Cast cast()
{
    return {{{
        {"gully", Tr::tr("Gully"), Tr::tr("Fires at random."), 400},
        {"scuttle", Tr::tr("Scuttle"), Tr::tr("Sweeps the sea row by row, and pokes around a hit."),
         730},
        {"puff", Tr::tr("Puff"),
         Tr::tr("Hunts from the middle outwards, and huddles his ships there."), 880},
        {"brine", Tr::tr("Bosun Brine"),
         Tr::tr("Fires anywhere, but never lets a wounded ship go."), 940},
        {"chequers", Tr::tr("Chequers"), Tr::tr("Hunts on a chequerboard."), 990},
        {"tally", Tr::tr("Tally"),
         Tr::tr("Counts the odds as the sea empties, and keeps her ships apart."), 1040},
        {"sandy", Tr::tr("Sandy"), Tr::tr("An edge hugger, who hides along the coast."), 1080},
        {"echo", Tr::tr("Echo"), Tr::tr("Counts the odds, and remembers your last three fleets."),
         1140},
        {"fathom", Tr::tr("Old Fathom"),
         Tr::tr("Learns all your habits, but has one: his ships never touch."), 1280},
        {"ink", Tr::tr("Admiral Ink"),
         Tr::tr("Never hunts the same way twice. Learns where you hide and shoot."), 1330},
    }}};
}

} // namespace tf::battleship
