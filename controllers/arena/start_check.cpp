#include "controllers/arena/start_check.h"

#include <algorithm>
#include <utility>

namespace tf {

std::vector<PlayedGame> StartCheck::admit(PlayedGame game)
{
    m_started += game.started;
    m_held.push_back(std::move(game));
    const auto hasStarted = [this](const Forfeit &each) { return m_started.contains(each.player); };
    std::vector<PlayedGame> admitted;
    for (PlayedGame &held : std::exchange(m_held, {}))
        (std::ranges::all_of(held.failedStarts, hasStarted) ? admitted : m_held)
            .push_back(std::move(held));
    return admitted;
}

bool StartCheck::hasGivenUp() const
{
    constexpr std::size_t mostTries = 5;
    return m_held.size() >= mostTries;
}

Status StartCheck::status() const
{
    for (const PlayedGame &game : m_held) {
        for (const Forfeit &failure : game.failedStarts) {
            if (!m_started.contains(failure.player))
                return Error{failure.cause};
        }
    }
    return {};
}

} // namespace tf
