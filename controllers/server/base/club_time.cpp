#include "controllers/server/base/club_time.h"

namespace tf::club {

ClubTime::ClubTime(TimeSource &outside, Moment start)
    : m_outside(outside), m_reading(start), m_runningSince(outside.now())
{
    connect(&outside, &TimeSource::jumped, this, &TimeSource::jumped);
}

TimeSource::Moment ClubTime::now() const
{
    return m_runningSince ? m_reading + (m_outside.now() - *m_runningSince) : m_reading;
}

void ClubTime::setRunning(bool isRunning)
{
    m_reading = now();
    m_runningSince = isRunning ? std::optional(m_outside.now()) : std::nullopt;
}

} // namespace tf::club
