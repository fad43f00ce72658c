#pragma once

#include <QtGlobal>

#include <functional>
#include <memory>

namespace tf {

/// Threads that share out jobs far too short to start a thread for, or even to wake one. The
/// caller never waits for a thread that has not begun, so it also works in a forked process.
class Crew
{
public:
    /// The caller's thread is one of them.
    explicit Crew(int threads);
    ~Crew();
    Q_DISABLE_COPY_MOVE(Crew)

    /// Does the work for each number below the count, and throws what it threw.
    void run(int count, const std::function<void(int)> &work);

private:
    struct Board;

    std::shared_ptr<Board> m_board;
};

} // namespace tf
