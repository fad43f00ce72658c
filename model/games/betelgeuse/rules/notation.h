#pragma once

#include "model/base/expected.h"
#include "model/games/betelgeuse/rules/action.h"

namespace tf::betelgeuse {

/// The seat to move, with all that decides which orders it may give.
struct Mover
{
    const Sky &sky;
    const std::vector<StandingOrder> &rallies;
    int seat;
    int ordersGiven;
};

QString actionText(const Action &action);

/// Reads lower-case text, and refuses with the reason whatever the seat to move may not do.
/// It looks only at what that seat knows, so a refusal gives nothing away.
Expected<Action> parseAction(const QString &text, const Mover &mover);

} // namespace tf::betelgeuse
