#include "model/games/evopawness/characters.h"

#include "model/base/text.h"

namespace tf::evopawness {

Cast cast()
{
    return {{{
        {"pip", Tr::tr("Pip"), Tr::tr("Plays whatever comes into her head."), 400},
        {"plod", Tr::tr("Private Plod"), Tr::tr("Marches his soldiers straight ahead."), 650},
        {"tusk", Tr::tr("Tusk"), Tr::tr("A brawler, who strikes whatever stands next to him."),
         900},
        {"fern", Tr::tr("Fern"), Tr::tr("A rune hunter, who goes out of her way for them."), 1280},
        {"dash", Tr::tr("Sir Dash"), Tr::tr("A rusher, who sends knights straight at your king."),
         1490},
        {"hazel", Tr::tr("Hazel"), Tr::tr("A hoarder, who hates to spend her mana."), 1740},
        {"bastion", Tr::tr("Bastion"), Tr::tr("Builds rooks, and waits for you at home."), 1920},
        {"vesper", Tr::tr("Vesper"), Tr::tr("Would rather have a bishop than any other piece."),
         2160},
        {"regina", Tr::tr("Regina"), Tr::tr("Crowns a queen whenever she can."), 2380},
        {"ember", Tr::tr("Ember"), Tr::tr("Has no habits, and looks as far ahead as time allows."),
         2590},
    }}};
}

} // namespace tf::evopawness
