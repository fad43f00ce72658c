#include "model/games/betelgeuse/coach/coach.h"

#include "model/base/text.h"

namespace tf::betelgeuse {

namespace {

QJsonObject star(int x, int y, const QJsonValue &owner, int production, int ships)
{
    return {{"x", x}, {"y", y}, {"owner", owner}, {"production", production}, {"ships", ships}};
}

QJsonObject startWith(const QJsonArray &stars, const QJsonArray &fleets)
{
    return {{"view", QJsonObject{{"stars", stars}, {"fleets", fleets}}}};
}

Tutorial firstTutorial()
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
                           "rival star or lead at the limit."),
        .start = startWith({star(3, 3, 0, 10, 20), star(6, 2, 1, 11, 20), star(1, 1, {}, 11, 0),
                            star(0, 1, {}, 9, 0)},
                           {})};
}

Tutorial secondTutorial()
{
    const QJsonObject raid{{"owner", 1}, {"from", 5}, {"to", 2}, {"ships", 24}, {"arrival", 2}};
    return {
        .preset = "original",
        .rules = {{"width", 16},
                  {"height", 7},
                  {"turns", "simultaneous"},
                  {"productionMax", 30},
                  {"turnLimit", 3}},
        .seed = 4,
        .steps =
            {{"1 2 20",
              Tr::tr("24 ships will reach star 2 on turn 2, and it has 4. A defender is worth half "
                     "as much again as an attacker, so help is cheap: send all 20 from star 1.")},
             {"3 5 20", Tr::tr("The rival out-produces you, so you must also take star 5 by turn "
                               "3. Its 18 ships are worth 27 attackers. Send all 20 from star 3.")},
             {"4 5 20", Tr::tr("Too few alone. But star 4 is two turns away too, and fleets that "
                               "land together fight as one. Send its 20.")},
             {"end",
              Tr::tr(
                  "They land in the last turn, so the star cannot be taken back. End the turn.")},
             {"end"},
             {"end", Tr::tr("Your help and the raid both reach star 2 now, and an owner's fleet "
                            "always lands first. End the turn.")},
             {"end"},
             {"end", Tr::tr("Star 2 held. End the last turn, and let your fleets land.")},
             {"end"}},
        .farewell = Tr::tr("Defend in time, count the defenders before you attack, and land your "
                           "fleets together."),
        .start = startWith({star(0, 1, 0, 8, 20), star(2, 1, 0, 12, 4), star(5, 6, 0, 8, 20),
                            star(7, 1, 0, 8, 20), star(9, 4, 1, 10, 18), star(15, 0, 1, 30, 6)},
                           {raid})};
}

} // namespace

QList<Tutorial> BetelgeuseCoach::tutorials()
{
    return {firstTutorial(), secondTutorial()};
}

} // namespace tf::betelgeuse
