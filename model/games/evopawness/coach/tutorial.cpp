#include "model/games/evopawness/coach/coach.h"

#include "model/core/text.h"

namespace tf::evopawness {

Tutorial EvoPawnessCoach::tutorial()
{
    return {
        .preset = "original",
        .rules = {{"kingHp", 10}, {"runes", "fixed"}},
        .steps = {{"e8+",
                   Tr::tr("You play Black, and must bring down the white king. Your soldiers are "
                          "asleep: click the one on e8, then Activate. It costs 3 of your mana.")},
                  {"e2+"},
                  {"e8-e7", Tr::tr("A turn is one action. An active soldier walks straight ahead: "
                                   "click it, then the dot on e7.")},
                  {"e2-e3"},
                  {"e7-e6", Tr::tr("Runes have appeared. Whoever steps on one grows stronger for "
                                   "good. Head for the one in the middle: move to e6.")},
                  {"e3-e4"},
                  {"e6-e5",
                   Tr::tr("Take the rune on e5. It adds 2 hit points, the number in the heart.")},
                  {"e4xe5"},
                  {"e5xe4",
                   Tr::tr("You were hit for 1: the attacker's ATK, the number in the burst. Hit "
                          "back by clicking the crosshair on e4. An attacker stays where it is.")},
                  {"e4xe5"},
                  {"e5=N",
                   Tr::tr("You gain 1 mana a turn, and for 5 a soldier evolves. Click yours, click "
                          "it again, and choose the knight, which hits hardest.")},
                  {"e4xe5"},
                  {"e5-d3", Tr::tr("Nothing blocks a piece. Jump to d3: from there the knight "
                                   "reaches the king, and the king cannot reach back.")},
                  {"c2+"},
                  {"d3xe1", Tr::tr("A king never moves. Strike it for 5.")},
                  {"c2-c3"},
                  {"d3xe1", Tr::tr("It has 5 HP left. Finish it.")}},
        .farewell = Tr::tr("That is the game: kill the king, or all five other pieces. In a full "
                           "game the king has 15 HP, and runes fall at random.")};
}

} // namespace tf::evopawness
