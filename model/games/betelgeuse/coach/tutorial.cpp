#include "model/games/betelgeuse/coach/coach.h"

#include "model/core/text.h"

namespace tf::betelgeuse {

Tutorial BetelgeuseCoach::tutorial()
{
    return {
        .preset = "original",
        .rules = {{"stars", 4},
                  {"width", 7},
                  {"height", 4},
                  {"startShips", 20},
                  {"productionCycle", 2},
                  {"turnLimit", 5}},
        .seed = 2,
        .steps =
            {{"1 3 15", Tr::tr("Star 1 is yours, with 20 ships. Drag from it to the neutral star "
                               "3, set the fleet to 15, and press Send. It will have built 5 "
                               "defenders by the time you land; the bar shows your chance.")},
             {"end", Tr::tr("You may give any number of orders in a turn, and withdraw them until "
                            "it ends. That one will do: press End Turn.")},
             {"end"},
             {"end", Tr::tr("A fleet flies two cells a turn, and cannot turn back. Yours lands at "
                            "the end of this turn, just after the stars produce. End the turn.")},
             {"end"},
             {"rally 3 1",
              Tr::tr(
                  "The dice were unkind, but star 3 is yours, and now builds ships for you. Have "
                  "it send them home every turn: drag from star 3 to star 1, and press Always.")},
             {"end", Tr::tr("The dotted route is a standing order. End the turn to see it work.")},
             {"2 1 28"},
             {"end"},
             {"end", Tr::tr("28 ships are heading for your home. It will have 26 by then, which is "
                            "plenty: ships duel one against one, and the defender wins 60% of the "
                            "duels. Stay put, and end the turn.")},
             {"end"},
             {"end",
              Tr::tr("This lesson ends after turn 5. At the turn limit the highest production "
                     "wins, and the standings say that it is yours. End the turn, and hold on.")},
             {"end"}},
        .farewell = Tr::tr("That is the game: expand early, attack with good odds, and take every "
                           "rival star or lead at the limit.")};
}

} // namespace tf::betelgeuse
