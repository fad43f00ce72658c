#include "model/games/battleship/rules/view.h"

#include "model/games/battleship/rules/state.h"

namespace tf::battleship {

View View::of(const State &state, Viewer viewer)
{
    View view{.rules = state.rules,
              .seat = viewer.seat().value_or(0),
              .showsBothSeas = viewer.knowsEverything(),
              .areFleetsPlaced = !state.isPlacing(),
              .toMove = state.toMove,
              .turn = state.turn,
              .shotsLeft = state.shotsLeft};
    for (const int seat : {0, 1}) {
        view.seas[seat].shots = state.seas[seat].shots;
        view.seas[seat].shotCells = state.seas[seat].shotCells;
        if (viewer.knowsSecretsOf(seat))
            view.seas[seat].ships = state.seas[seat].ships;
    }
    return view;
}

} // namespace tf::battleship
