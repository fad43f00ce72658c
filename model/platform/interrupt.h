#pragma once

#include <QtGlobal>

#include <memory>
#include <stop_token>

namespace tf {

/// Turns Ctrl-C, and the system's own request to end, into a request to stop. There may be one at a
/// time.
class Interrupt
{
public:
    Interrupt();
    ~Interrupt();
    Q_DISABLE_COPY_MOVE(Interrupt)

    std::stop_token token() const { return m_stop.get_token(); }

private:
    struct Watcher;

    std::stop_source m_stop;
    std::unique_ptr<Watcher> m_watcher;
};

} // namespace tf
