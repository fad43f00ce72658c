#include "model/bots/crew.h"

#include <atomic>
#include <chrono>
#include <exception>
#include <thread>
#include <utility>
#include <vector>

namespace tf {

/// What the threads go by. They keep it alive until they have seen that the crew is dismissed.
struct Crew::Board
{
    /// Each thread begins with the same numbers every time, whose data its core still has.
    struct alignas(64) Share
    {
        int first = 0;
        std::atomic<int> left = 0;
    };

    explicit Board(int threads) : shares(threads) {}

    void takePart(std::size_t thread)
    {
        int finished = 0;
        for (std::size_t offset = 0; offset < shares.size(); ++offset) {
            Share &share = shares[(thread + offset) % shares.size()];
            for (int left = share.left--; left > 0; left = share.left--, ++finished)
                attempt(share.first + left - 1);
        }
        undone -= finished;
    }

    void attempt(int number)
    {
        try {
            (*work)(number);
        } catch (...) {
            if (!hasFailed.exchange(true))
                failure = std::current_exception();
        }
    }

    /// The next job mostly comes sooner than a sleeping thread could be woken.
    void awaitJobAfter(int last) const
    {
        using Clock = std::chrono::steady_clock;
        const auto bedtime = Clock::now() + std::chrono::microseconds(500);
        while (job == last && Clock::now() < bedtime)
            std::this_thread::yield();
        job.wait(last);
    }

    void announce()
    {
        ++job;
        job.notify_all();
    }

    std::vector<Share> shares;
    const std::function<void(int)> *work = nullptr;
    std::exception_ptr failure;
    std::atomic<int> job = 0;
    std::atomic<int> undone = 0;
    std::atomic<bool> hasFailed = false;
    std::atomic<bool> isDismissed = false;
};

Crew::Crew(int threads) : m_board(std::make_shared<Board>(threads))
{
    for (int thread = 1; thread < threads; ++thread) {
        std::thread([board = m_board, thread] {
            for (int job = board->job; !board->isDismissed; job = board->job) {
                board->takePart(thread);
                board->awaitJobAfter(job);
            }
        }).detach();
    }
}

Crew::~Crew()
{
    m_board->isDismissed = true;
    m_board->announce();
}

void Crew::run(int count, const std::function<void(int)> &work)
{
    Board &board = *m_board;
    board.work = &work;
    board.undone = count;
    const qint64 threads = std::ssize(board.shares);
    for (qint64 thread = 0; thread < threads; ++thread) {
        Board::Share &share = board.shares[thread];
        share.first = int(count * thread / threads);
        share.left = int(count * (thread + 1) / threads) - share.first;
    }
    board.announce();
    board.takePart(0);
    while (board.undone > 0)
        std::this_thread::yield();
    if (board.hasFailed.exchange(false))
        std::rethrow_exception(std::exchange(board.failure, nullptr));
}

} // namespace tf
