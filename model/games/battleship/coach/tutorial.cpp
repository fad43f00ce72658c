#include "model/games/battleship/coach/coach.h"

#include "model/base/text.h"

#include <QJsonArray>

namespace tf::battleship {

namespace {

Tutorial firstTutorial()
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

Tutorial secondTutorial()
{
    return {
        .preset = "russian",
        .rules = {{"width", 6}, {"height", 6}, {"ships", QJsonArray{4, 2}}},
        .steps =
            {{"place a6h,f1v",
              Tr::tr("A good hunter looks in the middle first, so the edges are a little safer, "
                     "above all for a short ship. Hide yours, and press Ready."),
              "place .*"},
             {"place b2h,e4v"},
             {"c3",
              Tr::tr("The long ship is the easier to find: it must cross any diagonal that comes "
                     "every fourth cell, and the middle lies on the most places. Shoot c3.")},
             {"a1"},
             {"d2", Tr::tr("Keep to the diagonal: a shot beside a miss rules out less that is new. "
                           "Shoot d2.")},
             {"c2", Tr::tr("A hit, which under these rules earns another shot. Count the room: the "
                           "long ship has three places across, and only two down. Shoot c2.")},
             {"b2", Tr::tr("Two in a row show the line. Follow it: b2.")},
             {"e2", Tr::tr("Three hits, so one cell is left, at either end. Try e2.")},
             {"d5", Tr::tr("Sunk. These ships never touch, so the shaded cells around it need no "
                           "shot. For the last ship, every other cell is enough: d5.")},
             {"b2"},
             {"e4", Tr::tr("Stay on one colour of the chessboard. Shoot e4.")},
             {"e5", Tr::tr("A hit. The rest of it lies in an unshaded cell beside it. Try e5.")}},
        .farewell =
            Tr::tr("Space your shots by the ship that you hunt, count the room before you follow "
                   "a hit, and never shoot where no ship fits. The overlay shows the odds.")};
}

} // namespace

QList<Tutorial> BattleshipCoach::tutorials()
{
    return {firstTutorial(), secondTutorial()};
}

} // namespace tf::battleship
