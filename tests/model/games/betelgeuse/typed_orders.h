#pragma once

#include "model/games/betelgeuse/betelgeuse.h"

namespace tf::test {

/// Plays actions that are separated by semicolons, until one is refused.
inline Status play(betelgeuse::State &state, const QString &actions)
{
    using betelgeuse::Betelgeuse;
    for (const QString &text : actions.split(u';')) {
        const auto action = Betelgeuse::parse(state, text);
        if (!action)
            return action.error();
        Betelgeuse::apply(state, *action);
    }
    return {};
}

} // namespace tf::test
