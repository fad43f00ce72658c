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
        .preset = "duel",
        .rules = {{"stars", 4}, {"width", 7}, {"height", 4}, {"productionCycle", 2}, {"hold", 3}},
        .seed = 2,
        .steps =
            {{"1 3 35", Tr::tr("Star 1 is yours. Star 3 is the red giant, Betelgeuse: whoever "
                               "holds it scores a point a turn, and here 3 points win. Drag from "
                               "star 1 to it, set the fleet to 35, and press Send.")},
             {"end",
              Tr::tr(
                  "You may give any number of orders in a turn. Your rival is giving orders too, "
                  "and neither of you sees the other's until both are done. Press End Turn.")},
             {"2 4 15"},
             {"end"},
             {"end", Tr::tr("Now the secret is out: your rival went for star 4. A fleet flies two "
                            "cells a turn, and cannot turn back. Yours lands at the end of this "
                            "turn, just after the stars produce. End the turn.")},
             {"end"},
             {"rally 1 3", Tr::tr("The giant is yours, and so is the first point. An attack may be "
                                  "on its way before you can see it, so keep ships coming: drag "
                                  "from star 1 to star 3, and press Always.")},
             {"end", Tr::tr("The dotted route is a standing order. End the turn to see it work.")},
             {"2 3 15"},
             {"end"},
             {"end", Tr::tr("15 ships were sent at the giant in secret. Your help lands first, and "
                            "then ships duel one against one, with the defender winning 54% of the "
                            "duels. End the turn for your third point.")},
             {"end"}},
        .farewell =
            Tr::tr("That is the game: take stars to build ships, guess your rival's orders, and "
                   "hold the giant. A full duel takes 30 points, or every rival star."),
        .start = startWith({star(1, 3, 0, 10, 40), star(5, 3, 1, 10, 20), star(3, 2, {}, 10, 0),
                            star(6, 1, {}, 9, 0)},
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
