#include "model/games/betelgeuse/coach/coach.h"

#include "model/core/text.h"

namespace tf::betelgeuse {

namespace {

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
                           "rival star or lead at the limit.")};
}

QJsonObject twoFronts()
{
    const auto star = [](int x, int y, int owner, int production, int ships) {
        return QJsonObject{
            {"x", x}, {"y", y}, {"owner", owner}, {"production", production}, {"ships", ships}};
    };
    const QJsonObject raid{{"owner", 1}, {"from", 4}, {"to", 2}, {"ships", 24}, {"arrival", 2}};
    return {
        {"view", QJsonObject{{"fleets", QJsonArray{raid}},
                             {"stars", QJsonArray{star(2, 1, 0, 10, 30), star(4, 1, 0, 10, 4),
                                                  star(2, 5, 0, 8, 26), star(8, 3, 1, 12, 6),
                                                  star(6, 5, 1, 12, 18), star(9, 0, 1, 8, 0)}}}}};
}

Tutorial secondTutorial()
{
    return {
        .preset = "original",
        .rules = {{"width", 10},
                  {"height", 6},
                  {"turns", "simultaneous"},
                  {"productionCycle", 10},
                  {"turnLimit", 5}},
        .seed = 4,
        .steps =
            {{"1 2 30",
              Tr::tr("24 ships will reach star 2 on turn 2, and it has 4. A defender is worth half "
                     "as much again as an attacker, so help is cheap: send all 30 from star 1.")},
             {"end", Tr::tr("They land on the same turn, and an owner's fleet always lands first. "
                            "End the turn.")},
             {"end"},
             {"end", Tr::tr("The rival out-produces you, so you must take a star by turn 5. The "
                            "ships on star 3 are too few for star 5 alone, and a failed attack "
                            "only wastes them. Wait.")},
             {"end"},
             {"3 5 26", Tr::tr("Star 2 held. Now both stars are two turns from star 5, and fleets "
                               "that land together fight as one. Send all 26 from star 3.")},
             {"2 5 20", Tr::tr("Add the 20 from star 2, and watch the odds rise.")},
             {"end",
              Tr::tr(
                  "They land in the last turn, so the star cannot be taken back. End the turn.")},
             {"end"},
             {"end", Tr::tr("Nothing that leaves now could change the result. End the turn.")},
             {"end"},
             {"end", Tr::tr("End the last turn.")},
             {"end"}},
        .farewell =
            Tr::tr("Defend in time, gather before you attack, and land your fleets together."),
        .start = twoFronts()};
}

} // namespace

QList<Tutorial> BetelgeuseCoach::tutorials()
{
    return {firstTutorial(), secondTutorial()};
}

} // namespace tf::betelgeuse
