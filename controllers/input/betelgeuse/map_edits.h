#pragma once

#include "model/base/expected.h"
#include "model/games/betelgeuse/rules/view.h"

namespace tf::betelgeuse {

// Changes to a view that hides nothing. They keep its rules and its fleets in step with its stars.

int starAt(const View &map, QPoint cell);

Status addStar(View &map, QPoint cell, int owner);
Status removeStar(View &map, int star);
/// It changes places with any star that is there.
void moveStar(View &map, int star, QPoint cell);
void setOwner(View &map, int star, int owner);
void setProduction(View &map, int star, int production);
/// Its production rises or falls with it.
void setGrown(View &map, int star, int grown);
void removeFleets(View &map);
/// Moves the position and its turn limit so many turns on, if that is more than none.
void delay(View &map, int turns);

enum class Mirror { Across, Down, HalfTurn };
/// Replaces the right or the lower half with the image of the other, in other seats' hands.
Status mirror(View &map, Mirror kind);

/// For each seat, the production of its own and the neutral stars, each divided by one more than
/// the turns that its ships need to get there.
QList<double> productionInReach(const View &map);

} // namespace tf::betelgeuse
