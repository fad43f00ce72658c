#pragma once

#include <QTimer>

#include <chrono>
#include <functional>
#include <optional>

namespace tf {

/// The time that a table goes by. A test has one of its own, which it advances by hand.
class TimeSource : public QObject
{
    Q_OBJECT

public:
    using Moment = std::chrono::time_point<std::chrono::steady_clock, std::chrono::milliseconds>;

    static TimeSource &real();
    virtual Moment now() const;

signals:
    /// The time has moved on by other means than passing.
    void jumped();
};

/// Calls back once a time has passed, however long it is.
class Alarm : public QObject
{
public:
    Alarm(TimeSource &time, std::function<void()> ring);

    void start(std::chrono::milliseconds delay);
    void stop();
    bool isSet() const { return m_due.has_value(); }

private:
    void check();

    TimeSource &m_time;
    std::function<void()> m_ring;
    std::optional<TimeSource::Moment> m_due;
    QTimer m_timer;
};

} // namespace tf
