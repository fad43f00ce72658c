#pragma once

#include "controllers/arena/arena_game.h"

#include <vector>

namespace tf {

/// Tells a side that can never start, which leaves a match with nothing to measure, from one that
/// only sometimes fails to. Until it knows which, it holds back the games that were lost that way.
class StartCheck
{
public:
    /// Gives the games that now count, which may be this one and earlier ones.
    std::vector<PlayedGame> admit(PlayedGame game);
    /// Whether a side has had all its tries.
    bool hasGivenUp() const;
    /// The cause, while games are held back.
    Status status() const;

private:
    QSet<int> m_started;
    std::vector<PlayedGame> m_held;
};

} // namespace tf
