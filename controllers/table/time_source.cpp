#include "controllers/table/time_source.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace tf {

TimeSource &TimeSource::real()
{
    static TimeSource source;
    return source;
}

TimeSource::Moment TimeSource::now() const
{
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::steady_clock::now());
}

Alarm::Alarm(TimeSource &time, std::function<void()> ring) : m_time(time), m_ring(std::move(ring))
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Alarm::check);
    connect(&time, &TimeSource::jumped, this, &Alarm::check);
}

void Alarm::start(std::chrono::milliseconds delay)
{
    m_due = m_time.now() + delay;
    m_timer.start(std::min<std::chrono::milliseconds>(delay, 24h)); // A timer's range is short.
}

void Alarm::stop()
{
    m_due.reset();
    m_timer.stop();
}

void Alarm::check()
{
    if (!m_due)
        return;
    if (const auto left = *m_due - m_time.now(); left > 0ms) {
        start(left);
        return;
    }
    stop();
    m_ring();
}

} // namespace tf
