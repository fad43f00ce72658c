#pragma once

#include <QString>

namespace tf {

/// A hosted game that goes on while its owner's window shows no game.
struct UnattendedGame
{
    enum class State { AwaitsPlayers, HasKnock, GoesOn, AwaitsOwner, IsOver };

    QString title;
    State state = State::GoesOn;

    bool operator==(const UnattendedGame &) const = default;
};

} // namespace tf
