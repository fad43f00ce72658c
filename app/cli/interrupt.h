#pragma once

#include <QtGlobal>

#include <stop_token>
#include <thread>

namespace tf {

/// Turns Ctrl-C and SIGTERM into a request to stop. There may be one at a time.
class Interrupt
{
public:
    Interrupt();
    ~Interrupt();
    Q_DISABLE_COPY_MOVE(Interrupt)

    std::stop_token token() const { return m_stop.get_token(); }

private:
    std::stop_source m_stop;
    std::thread m_watcher;
};

} // namespace tf
