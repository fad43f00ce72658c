#include "model/games/battleship/coach/coach.h"

#include "model/core/text.h"

#include <QJsonArray>

namespace tf::battleship {

Tutorial BattleshipCoach::tutorial()
{
    // The opponent shoots along a diagonal, which can sink no ship wherever the player puts them.
    return {
        .preset = "classic",
        .rules = {{"width", 6}, {"height", 6}, {"ships", QJsonArray{3, 2}}},
        .steps = {{"place a1h,a3h",
                   Tr::tr("Hide your two ships. Drag one to move it, double-click to turn it, and "
                          "then press Ready."),
                   "place .*"},
                  {"place c3h,f5v"},
                  {"b2", Tr::tr("The enemy has hidden the same two. Take turns to shoot: click b2 "
                                "in the enemy's sea.")},
                  {"a1"},
                  {"d3", Tr::tr("A miss. More ships can cross the middle than the edge, so it is "
                                "the better place to look. Try d3.")},
                  {"b2"},
                  {"d4", Tr::tr("A hit! The ship runs either across or down from there. Try d4.")},
                  {"c3"},
                  {"e3", Tr::tr("Water, so try across: e3.")},
                  {"d4"},
                  {"c3", Tr::tr("Two in a row, and no word of a sinking: this is the long ship. "
                                "Try the other end, c3.")},
                  {"e5"},
                  {"f6", Tr::tr("Sunk. The last ship is two cells long, so every other cell, as on "
                                "a chessboard, is enough to find it. Shoot f6.")},
                  {"f6"},
                  {"f5", Tr::tr("There it is. Finish it on f5.")}},
        .farewell = Tr::tr("That is the game: sink their fleet first. Under the original rules "
                           "nobody tells you when a ship has sunk.")};
}

} // namespace tf::battleship
