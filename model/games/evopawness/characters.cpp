#include "model/games/evopawness/characters.h"

#include "model/base/text.h"

namespace tf::evopawness {

Cast cast()
{
    return {{{
        {"pip", Tr::tr("Pip"), Tr::tr("Plays whatever comes into her head."), 400},
        {"plod", Tr::tr("Private Plod"), Tr::tr("Marches his soldiers straight ahead."), 610},
        {"tusk", Tr::tr("Tusk"), Tr::tr("A brawler, who strikes whatever stands next to him."),
         830},
        {"fern", Tr::tr("Fern"), Tr::tr("A rune hunter, who goes out of her way for them."), 1070},
        {"dash", Tr::tr("Sir Dash"), Tr::tr("A rusher, who sends knights straight at your king."),
         1210},
        {"hazel", Tr::tr("Hazel"), Tr::tr("A hoarder, who hates to spend her mana."), 1480},
        {"bastion", Tr::tr("Bastion"), Tr::tr("Builds rooks, and waits for you at home."), 1700},
        {"vesper", Tr::tr("Vesper"), Tr::tr("Would rather have a bishop than any other piece."),
         1860},
        {"regina", Tr::tr("Regina"), Tr::tr("Crowns a queen whenever she can."), 2040},
        {"ember", Tr::tr("Ember"), Tr::tr("Has no habits, and looks as far ahead as time allows."),
         2210},
    }}};
}

} // namespace tf::evopawness
