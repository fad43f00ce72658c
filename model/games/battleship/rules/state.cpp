#include "model/games/battleship/rules/state.h"

#include "model/base/text.h"
#include "model/core/seat.h"

namespace tf::battleship {
namespace {

void passTurn(State &state)
{
    state.toMove = 1 - state.toMove;
    const bool isSalvo = state.rules.shots == Shots::Salvo && !state.isPlacing();
    state.shotsLeft = isSalvo ? state.seas[state.toMove].shipsAfloat() : 1;
}

} // namespace

Event State::apply(const Action &action)
{
    const int seat = toMove;
    if (const auto *layout = std::get_if<Layout>(&action)) {
        seas[seat].ships = *layout;
        ++fleetsPlaced;
        passTurn(*this);
        return {seat};
    }
    const Shot shot = seas[1 - seat].receive(std::get<Cell>(action), rules);
    const bool earnsAnother = rules.shots == Shots::AgainOnHit && shot.answer != Answer::Miss;
    if (!earnsAnother && --shotsLeft == 0) {
        passTurn(*this);
        turn += seat;
    }
    return {seat, shot};
}

std::optional<Outcome> State::outcome() const
{
    if (resigned)
        return Outcome{{1 - *resigned}, Tr::tr("%1 resigned.").arg(seatToken(*resigned))};
    for (const int seat : {0, 1}) {
        const Sea &sea = seas[seat];
        if (sea.hits() == rules.shipCells())
            return Outcome{{1 - seat},
                           Tr::tr("%1's last ship went down at shot %2.")
                               .arg(seatToken(seat))
                               .arg(sea.shots.size())};
    }
    return std::nullopt;
}

} // namespace tf::battleship
