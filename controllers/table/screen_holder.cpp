#include "controllers/table/screen_holder.h"

namespace tf {

bool keepsSecrets(const Match &match)
{
    return match.hasSecrets() && match.toMove() && !match.humansInPlay().isEmpty();
}

void ScreenHolder::reset(const Match &match)
{
    const QList<int> humans = match.setup().humans();
    m_seat = humans.size() == 1 ? std::optional(humans.first()) : std::nullopt;
}

void ScreenHolder::follow(const Match &match)
{
    if (awaitsHandOver(match))
        m_seat.reset();
}

bool ScreenHolder::awaitsHandOver(const Match &match) const
{
    return keepsSecrets(match) && match.toMove() != m_seat
           && match.setup().seats[*match.toMove()].player.isHuman();
}

Viewer ScreenHolder::viewer(const Match &match) const
{
    if (!keepsSecrets(match))
        return Viewer::spectator();
    return m_seat && !awaitsHandOver(match) ? Viewer::atSeat(*m_seat) : Viewer::bystander();
}

} // namespace tf
