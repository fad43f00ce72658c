#include "controllers/screen/screen_holder.h"

namespace tf {

namespace {

std::optional<int> loneHumanOf(const Match &match)
{
    const QList<int> humans = match.setup().humans();
    return humans.size() == 1 ? std::optional(humans.first()) : std::nullopt;
}

Viewer viewerAt(std::optional<int> seat)
{
    return seat ? Viewer::atSeat(*seat) : Viewer::bystander();
}

} // namespace

Viewer ScreenHolder::firstViewerOf(const Match &match)
{
    return keepsSecrets(match) ? viewerAt(loneHumanOf(match)) : Viewer::spectator();
}

void ScreenHolder::reset()
{
    m_seat = loneHumanOf(match());
    follow();
}

void ScreenHolder::follow()
{
    if (awaitsHandOver())
        m_seat.reset();
    else if (due())
        handOver();
}

std::optional<int> ScreenHolder::due() const
{
    QList<int> seats = m_table.thinking();
    seats.removeIf([this](int seat) { return !match().setup().seats[seat].player.isHuman(); });
    if (m_seat && seats.contains(*m_seat))
        return m_seat;
    return seats.isEmpty() ? std::nullopt : std::optional(seats.first());
}

bool ScreenHolder::awaitsHandOver() const
{
    const auto seat = match().hasSecrets() ? due() : std::nullopt;
    return seat && seat != m_seat;
}

Viewer ScreenHolder::viewer() const
{
    if (!m_table.isShared() && !keepsSecrets(match()))
        return Viewer::spectator();
    return viewerAt(awaitsHandOver() ? std::nullopt : m_seat);
}

} // namespace tf
